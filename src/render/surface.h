// Pixels in memory. Scan-out memory is slow to read, so the painter only ever writes to it.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "canvas/colour.h"

typedef struct {
    int shift, bits;
} Channel;

typedef struct {
    int bytes; // a pixel: 2, 3 or 4
    Channel red, green, blue;
} PixelFormat;

#define XRGB8888 ((PixelFormat){4, {16, 8}, {8, 8}, {0, 8}})
#define RGB565 ((PixelFormat){2, {11, 5}, {5, 6}, {0, 5}})

typedef struct {
    uint8_t *pixels;
    int width, height, pitch;
    PixelFormat format;
} Surface;

Surface surface_new(int width, int height); // XRGB8888
void surface_free(Surface *surface);

static inline uint8_t *surface_at(const Surface *surface, int x, int y)
{
    return surface->pixels + (ptrdiff_t)y * surface->pitch + (ptrdiff_t)x * surface->format.bytes;
}

static inline bool pixel_formats_match(PixelFormat a, PixelFormat b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}
