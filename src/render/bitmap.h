// How much of each pixel a glyph covers, from 0 to 255.
#pragma once

#include <stdint.h>

#include "base/maths.h"

typedef struct {
    int width, height;
    uint8_t *coverage;
} Bitmap;

Bitmap bitmap_new(int width, int height); // clear
void bitmap_free(Bitmap *bitmap);

static inline uint8_t *bitmap_at(const Bitmap *bitmap, int x, int y)
{
    return &bitmap->coverage[y * bitmap->width + x];
}

void bitmap_fill(Bitmap *bitmap, Rect area, uint8_t coverage);
// Fits `source` to `target` by area, so that strokes stay even at any ratio.
void bitmap_resample(const Bitmap *source, Bitmap *target);
Bitmap bitmap_rotated(const Bitmap *source, int degrees); // clockwise

// Where `area` lies once its picture of width x height is turned clockwise.
static inline Rect rect_rotated(Rect area, int width, int height, int degrees)
{
    int right = width - area.x - area.width, below = height - area.y - area.height;
    switch (degrees) {
    case 90:
        return (Rect){below, area.x, area.height, area.width};
    case 180:
        return (Rect){right, below, area.width, area.height};
    case 270:
        return (Rect){area.y, right, area.height, area.width};
    default:
        return area;
    }
}
