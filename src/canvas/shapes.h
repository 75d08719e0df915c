// Boxes, gradients, gauges and discs.
#pragma once

#include "canvas/frame.h"

typedef enum { BORDER_LIGHT, BORDER_ROUND, BORDER_HEAVY, BORDER_DOUBLE } BorderStyle;

static inline Rect grid_rect(int col, int row, int cols, int rows)
{
    return (Rect){COLS(col), ROWS(row), COLS(cols), ROWS(rows)};
}
static inline Rect pixel_rect(int x, int y, int width, int height)
{
    return (Rect){PIXELS(x), PIXELS(y), PIXELS(width), PIXELS(height)};
}

// A border in the outermost cells of `area`. The fill may be NO_COLOUR.
void draw_panel(Frame *frame, Rect area, BorderStyle style, Colour border, Colour fill);
void draw_gradient(Frame *frame, Rect area, Colour top, Colour bottom, int bands);
void draw_gauge(Frame *frame, Rect area, int part, int whole, Colour filled, Colour empty);
// Made of octant pixels, around a centre at any position.
void draw_disc(Frame *frame, int x, int y, int radius_pixels, Colour colour);
