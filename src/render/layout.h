// Where each stage goes on a screen.
#pragma once

#include <stdbool.h>

#include "canvas/frame.h"

enum {
    SQUARE_PIXELS = 1000, // a pixel's width, where its height is this
    SUBPIXEL_SHIFT = 8,
    SUBPIXELS = 1 << SUBPIXEL_SHIFT,
};

typedef struct {
    int rotation;               // degrees clockwise
    int overscan_x, overscan_y; // percent of the picture left clear on each side
    bool stretch;
    bool scanlines;
} ScreenOptions;

typedef struct {
    // From one cell to the next, in subpixels. Where that is no whole number of pixels, some
    // cells are a pixel larger than others.
    Point pitch;
    Rect area;
    Point margin; // spare screen, in stage positions, rounded up
} StageFit;

// All but the buffer's size is as the player sees it, before rotation.
typedef struct {
    int buffer_width, buffer_height;
    int width, height, rotation;
    bool is_upright;
    union {
        StageFit stages[STAGE_SHAPES];
        StageFit wide;
    };
    bool scanlines;
} Layout;

// `pixel_width` is SQUARE_PIXELS on all but tubes.
Layout layout_fit(int buffer_width, int buffer_height, int pixel_width, ScreenOptions options);
// Tells a frame what it is to be shown on: a terminal, for NULL.
void layout_introduce(const Layout *layout, Frame *frame);
