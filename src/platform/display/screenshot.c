#include "platform/display/screenshot.h"

#include <errno.h>
#include <png.h>
#include <string.h>

const char *screenshot_save_surface(const Surface *surface, const char *path)
{
    FILE *file = fopen(path, "wbe");
    if (!file)
        return strerror(errno);
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = (png_uint_32)surface->width,
        .height = (png_uint_32)surface->height,
        .format = PNG_FORMAT_BGRA,
    };
    bool written = png_image_write_to_stdio(&image, file, 0, surface->pixels, surface->pitch, NULL);
    return fclose(file) == 0 && written ? NULL : strerror(errno);
}

const char *screenshot_save(const Frame *frame, Fonts *fonts, Layout layout, const char *path)
{
    Surface surface = surface_new(layout.buffer_width, layout.buffer_height);
    Painter *painter = painter_new(fonts, layout);
    painter_prepare(painter, frame);
    painter_paint(painter, &surface, 0);
    const char *error = screenshot_save_surface(&surface, path);
    painter_free(painter);
    surface_free(&surface);
    return error;
}
