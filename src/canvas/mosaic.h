// A photograph or a logo as cells: each is an octant in the two colours that suit it best.
#pragma once

#include "base/memory.h"
#include "canvas/frame.h"

// 0xAARRGGBB, row by row.
typedef struct {
    int width, height;
    uint32_t *pixels;
} Picture;

typedef struct {
    uint8_t pattern;
    Colour ink, paper; // either may be NO_COLOUR
} MosaicCell;

// Zeroed, it is empty.
typedef struct {
    int cols, rows;
    const MosaicCell *cells;
} Mosaic;

// As large as fits, in the picture's own shape.
Mosaic mosaic_of(Arena *arena, const Picture *picture, int most_cols, int most_rows);
void mosaic_draw(Frame *frame, const Mosaic *mosaic, Point corner, int cell_width);
