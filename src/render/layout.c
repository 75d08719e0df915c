#include "render/layout.h"

#include <stdlib.h>

enum {
    OCTANTS_ACROSS = 2,
    OCTANTS_DOWN = 4,
    LARGEST_OCTANT = 48 * SUBPIXELS,
    SMALL_FONT_HEIGHT = 8 * SUBPIXELS,
    SHARP_FILL_PERCENT = 85, // of the screen: with less, whole octant pixels are given up
    SNAP_PERCENT = 4,        // how far a size may be moved to make it whole
};

static int room_for_cell(int pixels, int overscan, int cells, int largest)
{
    return min(scaled(pixels * SUBPIXELS, 100 - 2 * overscan, 100 * cells), largest);
}

// The best size near `ideal`: of whole octant pixels, or else of whole pixels, or else itself.
static int snapped(int ideal, int room, int octants)
{
    const int steps[] = {octants * SUBPIXELS, SUBPIXELS};
    for (int i = 0; i < COUNT(steps); i++) {
        int size = min(ideal + steps[i] / 2, room) / steps[i] * steps[i];
        if (abs(size - ideal) * 100 <= ideal * SNAP_PERCENT)
            return size;
    }
    return ideal;
}

static Point choose_pitch(Point room, int pixel_width, ScreenOptions options, bool full_width)
{
    int width = min(room.x, scaled(room.y, SQUARE_PIXELS, 2 * pixel_width));
    int height = min(room.y, scaled(room.x, 2 * pixel_width, SQUARE_PIXELS));
    int sharp = width / (OCTANTS_ACROSS * SUBPIXELS) * OCTANTS_ACROSS * SUBPIXELS;
    bool must_fill =
        full_width || options.stretch || options.overscan_x > 0 || options.overscan_y > 0;
    if (!must_fill && pixel_width == SQUARE_PIXELS && sharp * 100 >= width * SHARP_FILL_PERCENT)
        return (Point){sharp, 2 * sharp};
    if (height < SMALL_FONT_HEIGHT &&
        height > SMALL_FONT_HEIGHT * 3 / 4) // legible before true to shape
        height = min(room.y, (height + SUBPIXELS - 1) / SUBPIXELS * SUBPIXELS);
    width = options.stretch ? room.x : width;
    return (Point){full_width ? width : snapped(width, room.x, OCTANTS_ACROSS),
                   snapped(options.stretch ? room.y : height, room.y, OCTANTS_DOWN)};
}

// The wide stage is small on an upright screen, so there it gives up sharpness for the last pixel.
static StageFit fit_stage(const Layout *layout, StageShape shape, int pixel_width,
                          ScreenOptions options)
{
    int cols = stage_of(shape).width / COLS(1), rows = stage_of(shape).height / ROWS(1);
    int octant = shape == STAGE_TALL ? LARGEST_OCTANT / 2 : LARGEST_OCTANT; // windows enlarge it
    Point room = {room_for_cell(layout->width, options.overscan_x, cols, OCTANTS_ACROSS * octant),
                  room_for_cell(layout->height, options.overscan_y, rows, OCTANTS_DOWN * octant)};
    Point pitch =
        choose_pitch(room, pixel_width, options, layout->is_upright && shape == STAGE_WIDE);
    pitch = (Point){max(pitch.x, SUBPIXELS / 2), max(pitch.y, SUBPIXELS)};

    int width = pitch.x * cols / SUBPIXELS, height = pitch.y * rows / SUBPIXELS;
    Rect area = {(layout->width - width) / 2, (layout->height - height) / 2, width, height};
    return (StageFit){pitch,
                      area,
                      {area.x > 0 ? scaled(COLS(area.x + 2), SUBPIXELS, pitch.x) : 0,
                       area.y > 0 ? scaled(ROWS(area.y + 2), SUBPIXELS, pitch.y) : 0}};
}

Layout layout_fit(int buffer_width, int buffer_height, int pixel_width, ScreenOptions options)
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
    pixel_width = sideways ? SQUARE_PIXELS * SQUARE_PIXELS / pixel_width : pixel_width;
    layout.is_upright = layout.width * pixel_width < layout.height * SQUARE_PIXELS;
    for (StageShape shape = 0; shape < STAGE_SHAPES; shape++)
        layout.stages[shape] = fit_stage(&layout, shape, pixel_width, options);
    return layout;
}

void layout_introduce(const Layout *layout, Frame *frame)
{
    frame->is_text = !layout;
    frame->is_upright = layout && layout->is_upright;
    for (StageShape shape = 0; shape < STAGE_SHAPES; shape++)
        frame->margins[shape] = layout ? layout->stages[shape].margin : (Point){0, 0};
}
