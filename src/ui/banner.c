#include "ui/banner.h"

enum { LETTER_GAP = PIXELS(1), MOST_SQUEEZE = 55 };

BannerStyle banner_style(int scale, Colour colour)
{
    return (BannerStyle){scale, colour_mix(colour, WHITE, 2, 3), colour_mix(colour, BLACK, 1, 8),
                         .shadow = colour_mix(colour, BLACK, 3, 4)};
}

// In whole pixels, so that the next letter is on the grid.
static int advance(const BannerLetter *letter, int scale)
{
    int pixels = (letter->dots.width * letter->dot_width + PIXELS(1) - 1) / PIXELS(1);
    return (PIXELS(pixels) + LETTER_GAP) * scale;
}

int banner_width(BannerFont *font, int scale, const char *text)
{
    int width = 0;
    while (*text) {
        BannerLetter letter = banner_font_next(font, &text);
        width += advance(&letter, scale);
    }
    return max(0, width - LETTER_GAP * scale);
}

int banner_cols(BannerFont *font, int scale, const char *text)
{
    return (banner_width(font, scale, text) + COLS(1) - 1) / COLS(1);
}

static int squeezed(int width, BannerStyle style)
{
    return width * (100 - style.squeeze) / 100;
}

static void draw_dots(Frame *frame, const BannerLetter *letter, Point at, BannerStyle style)
{
    const Dots *dots = &letter->dots;
    int dot = squeezed(letter->dot_width * style.scale, style),
        height = BANNER_HEIGHT * style.scale;
    for (int row = 0; row < dots->height; row++) {
        Colour colour = colour_mix(style.top, style.bottom, row, max(1, dots->height - 1));
        int top = height * row / dots->height, bottom = height * (row + 1) / dots->height;
        for (int start = 0, end = 0; start < dots->width; start = ++end) {
            while (dots->rows[row] >> end & 1)
                end++;
            if (end > start)
                frame_rect(
                    frame,
                    (Rect){at.x + start * dot, at.y + top, (end - start) * dot, bottom - top},
                    colour);
        }
    }
}

int banner_letter(Frame *frame, BannerFont *font, Point at, BannerStyle style, const char **text)
{
    BannerLetter letter = banner_font_next(font, text);
    // Just under half a pixel: a terminal, which has no colour to spare, rounds the shadow away.
    const int fall = min(PIXELS(1), letter.dot_width * style.scale) / 2 - 1;
    if (style.shadow != NO_COLOUR)
        draw_dots(frame, &letter, (Point){at.x + fall, at.y + fall},
                  (BannerStyle){style.scale, style.shadow, style.shadow, .squeeze = style.squeeze});
    draw_dots(frame, &letter, at, style);
    return at.x + squeezed(advance(&letter, style.scale), style);
}

// A terminal's pixels are too coarse to squeeze.
bool banner_fits(const Frame *frame, BannerFont *font, Slot slot, const char *text)
{
    BannerStyle narrowest = {.squeeze = frame->is_text ? 0 : MOST_SQUEEZE};
    return squeezed(banner_width(font, 1, text), narrowest) <= COLS(slot.cols);
}

void banner(Frame *frame, BannerFont *font, Slot slot, BannerStyle style, const char *text)
{
    int width = banner_width(font, style.scale, text), y = ROWS(slot.row) + style.drop;
    for (; width > COLS(slot.cols) && style.scale > 1; style.scale--) {
        width -= width / style.scale;
        y += ROWS(1);
    }
    if (!banner_fits(frame, font, slot, text)) {
        slot.row = floor_div(y + BANNER_HEIGHT / 2, ROWS(1));
        label(frame, slot, style.top, text);
        return;
    }
    if (width > COLS(slot.cols)) {
        style.squeeze = 100 - 100 * COLS(slot.cols) / width;
        width = squeezed(width, style);
    }
    int indents[] = {0, COLS(slot.cols / 2) - width / 2, COLS(slot.cols) - width};
    int x = COLS(slot.col + max(0, indents[slot.align]) / COLS(1));
    while (*text)
        x = banner_letter(frame, font, (Point){x, y}, style, &text);
}
