// Turns a frame's cells into rectangles of the buffer.
#pragma once

#include "render/glyph_cache.h"

typedef struct {
    int16_t left, top, right, bottom; // clipped
    int16_t mask_x, mask_y;           // the mask's corner, which may lie outside
    Colour ink, paper;
    const Mask *mask; // NULL for a rectangle
} Placed;

// `placed` has room for every cell. Returns how many show.
int place_cells(const Frame *frame, GlyphCache *glyphs, Placed *placed);
