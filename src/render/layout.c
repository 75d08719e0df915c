#include "render/layout.h"

enum { SQUARE = 100, LARGEST_CELL_WIDTH = 96 };

// A cell is whole octant pixels: 2 across and 4 down.
static int whole_pixels(int size, int pixels)
{
    return clamp(size / pixels, 1, LARGEST_CELL_WIDTH / 2) * pixels;
}

Layout layout_fit(int buffer_width, int buffer_height, int pixel_aspect, ScreenOptions options)
{
    bool sideways = options.rotation % 180 != 0;
    Layout layout = {
        .buffer_width = buffer_width,
        .buffer_height = buffer_height,
        .width = sideways ? buffer_height : buffer_width,
        .height = sideways ? buffer_width : buffer_height,
        .rotation = options.rotation,
        .scanlines = options.scanlines,
    };
    int aspect = sideways ? SQUARE * SQUARE / pixel_aspect : pixel_aspect;
    int width = whole_pixels(layout.width * (100 - 2 * options.overscan_x) / 100 / STAGE_COLS, 2);
    int height = whole_pixels(layout.height * (100 - 2 * options.overscan_y) / 100 / STAGE_ROWS, 4);
    if (!options.stretch) {
        // Adding half a step picks the nearest size where pixels are not square.
        height = min(height, whole_pixels(2 * width * aspect / SQUARE + 2, 4));
        width = min(width, whole_pixels(height * SQUARE / aspect / 2 + 1, 2));
    }
    layout.cell_width = width;
    layout.cell_height = height;
    layout.stage =
        (Rect){(layout.width - width * STAGE_COLS) / 2, (layout.height - height * STAGE_ROWS) / 2,
               width * STAGE_COLS, height * STAGE_ROWS};
    layout.margin_x = layout.stage.x > 0 ? COLS(layout.stage.x + 2) / width : 0;
    layout.margin_y = layout.stage.y > 0 ? ROWS(layout.stage.y + 2) / height : 0;
    return layout;
}
