// Where the stage goes on a screen.
#pragma once

#include <stdbool.h>

#include "canvas/frame.h"

typedef struct {
    int rotation;               // degrees clockwise
    int overscan_x, overscan_y; // percent of the picture left clear on each side
    bool stretch;
    bool scanlines;
} ScreenOptions;

// All but the buffer's size is as the player sees it, before rotation.
typedef struct {
    int buffer_width, buffer_height;
    int width, height, rotation;
    int cell_width, cell_height;
    Rect stage;
    int margin_x, margin_y; // spare screen, in stage positions, rounded up
    bool scanlines;
} Layout;

// `pixel_aspect` is a pixel's width as a percentage of its height: 100 on all but old televisions.
Layout layout_fit(int buffer_width, int buffer_height, int pixel_aspect, ScreenOptions options);
