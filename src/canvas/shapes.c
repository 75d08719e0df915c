#include "canvas/shapes.h"

#include <uchar.h>

void draw_panel(Frame *frame, Rect area, BorderStyle style, Colour border, Colour fill)
{
    static const char32_t *const styles[] = {U"─│┌┐└┘", U"─│╭╮╰╯", U"━┃┏┓┗┛", U"═║╔╗╚╝"};
    const char32_t *pieces = styles[style];
    int right = area.x + area.width - COLS(1), bottom = area.y + area.height - ROWS(1);

    frame_rect(frame, area, fill);
    for (int x = area.x + COLS(1); x < right; x += COLS(1)) {
        frame_glyph(frame, x, area.y, pieces[0], border, NO_COLOUR);
        frame_glyph(frame, x, bottom, pieces[0], border, NO_COLOUR);
    }
    for (int y = area.y + ROWS(1); y < bottom; y += ROWS(1)) {
        frame_glyph(frame, area.x, y, pieces[1], border, NO_COLOUR);
        frame_glyph(frame, right, y, pieces[1], border, NO_COLOUR);
    }
    for (int corner = 0; corner < 4; corner++)
        frame_glyph(frame, corner % 2 ? right : area.x, corner / 2 ? bottom : area.y,
                    pieces[2 + corner], border, NO_COLOUR);
}

void draw_gradient(Frame *frame, Rect area, Colour top, Colour bottom, int bands)
{
    for (int band = 0; band < bands; band++) {
        int from = area.height * band / bands, to = area.height * (band + 1) / bands;
        frame_rect(frame, (Rect){area.x, area.y + from, area.width, to - from},
                   colour_mix(top, bottom, band, max(1, bands - 1)));
    }
}

void draw_gauge(Frame *frame, Rect area, int part, int whole, Colour filled, Colour empty)
{
    frame_rect(frame, area, empty);
    area.width = lerp(0, area.width, part, whole);
    frame_rect(frame, area, filled);
}

void draw_disc(Frame *frame, int x, int y, int radius_pixels, Colour colour)
{
    // Doubling lets the middle of each pixel row be a whole number.
    int64_t diameter = radius_pixels + radius_pixels;
    for (int row = -radius_pixels; row < radius_pixels; row++) {
        int64_t height = 2 * row + 1;
        int half = (square_root(diameter * diameter - height * height) + 1) / 2;
        frame_rect(frame, (Rect){x - PIXELS(half), y + PIXELS(row), PIXELS(2 * half), PIXELS(1)},
                   colour);
    }
}
