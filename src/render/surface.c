#include "render/surface.h"

#include <stdlib.h>
#include <sys/mman.h>

#include "base/log.h"

static size_t size_of(int width, int height)
{
    return (size_t)width * (size_t)height * sizeof(Colour);
}

// Whole pages, as a screen's buffer is, so that tiles are whole cache lines.
Surface surface_new(int width, int height)
{
    void *pixels = mmap(NULL, size_of(width, height), PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pixels == MAP_FAILED) {
        log_message("out of memory");
        exit(EXIT_FAILURE);
    }
    return (Surface){pixels, width, height, width * 4, XRGB8888};
}

void surface_free(Surface *surface)
{
    if (surface->pixels)
        munmap(surface->pixels, size_of(surface->width, surface->height));
    *surface = (Surface){0};
}
