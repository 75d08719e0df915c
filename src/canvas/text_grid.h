// What a terminal program has on its screen.
#pragma once

#include <stddef.h>

#include "canvas/frame.h"

enum { MAX_GRID_COLS = 160, MAX_GRID_ROWS = 60 };

typedef struct {
    Glyph glyph, mark; // 0 for none, as behind a wide character
    Colour ink, paper;
} GridCell;

typedef struct {
    int cols, rows;
    Point cursor;
    int shows_cursor;
    GridCell cells[MAX_GRID_COLS * MAX_GRID_ROWS];
} TextGrid;

static inline size_t text_grid_size(const TextGrid *grid) // of the part in use
{
    return offsetof(TextGrid, cells) + (size_t)grid->cols * (size_t)grid->rows * sizeof(GridCell);
}

// A grid larger than the stage gets smaller cells; or, as text, shows the part with the cursor.
void text_grid_draw(const TextGrid *grid, Frame *frame);
