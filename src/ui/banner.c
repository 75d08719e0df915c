#include "ui/banner.h"

enum { LETTER_GAP = PIXELS(1), MOST_SQUEEZE = 55, ACCENT_ROOM = PIXELS(2) + ACCENT_DOT / 2 };

BannerStyle banner_style(int scale, Colour colour)
{
    return (BannerStyle){scale, colour_mix(colour, WHITE, 2, 3), colour_mix(colour, BLACK, 1, 8),
                         .shadow = colour_mix(colour, BLACK, 3, 4)};
}

// In whole pixels, so that the next letter is on the grid.
static int advance(const BannerLetter *letter, int scale)
{
    int pixels =
        ((letter->dots.width + letter->is_thin) * letter->dot_width + PIXELS(1) - 1) / PIXELS(1);
    return (PIXELS(pixels) + LETTER_GAP) * scale;
}

int banner_width(BannerFont *font, int scale, const char *text)
{
    int width = 0;
    while (*text)
        width += advance(banner_font_next(font, &text), scale);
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

bool banner_has_accents(BannerFont *font, const char *text)
{
    while (*text) {
        const BannerLetter *letter = banner_font_next(font, &text);
        if (letter->above.height > 0 || letter->below.height > 0)
            return true;
    }
    return false;
}

// Where the rows of some dots lie, and how they shade.
typedef struct {
    Point corner;
    int dot_width, height;
    Colour top, bottom;
    bool swells;
} Pen;

// A stroke of one dot swells to the right and down: by a dot if there is room, or else by a third.
static Point swelling(const Dots *dots, int row, int start, int end, Point dot)
{
    unsigned run = (1U << end) - (1U << start);
    bool crowded = row + 2 < dots->height && (dots->rows[row + 2] & ~dots->rows[row + 1] & run);
    return (Point){dots->rows[row] >> (end + 1) & 1 ? dot.x / 3 : dot.x, row + 1 == dots->height ? 0
                                                                         : crowded ? dot.y / 3
                                                                                   : dot.y * 2 / 3};
}

static void draw_dots(Frame *frame, const Dots *dots, Pen pen)
{
    for (int row = 0; row < dots->height; row++) {
        Colour colour = colour_mix(pen.top, pen.bottom, row, max(1, dots->height - 1));
        int top = pen.height * row / dots->height,
            height = pen.height * (row + 1) / dots->height - top;
        for (int start = 0, end = 0; start < dots->width; start = ++end) {
            while (dots->rows[row] >> end & 1)
                end++;
            if (end == start)
                continue;
            Point more = pen.swells
                             ? swelling(dots, row, start, end, (Point){pen.dot_width, height})
                             : (Point){0, 0};
            frame_rect(frame,
                       (Rect){pen.corner.x + start * pen.dot_width, pen.corner.y + top,
                              (end - start) * pen.dot_width + more.x, height + more.y},
                       colour);
        }
    }
}

// A terminal's pixels are too coarse to shorten a letter, so there it moves down whole.
static void draw_letter(Frame *frame, const BannerLetter *letter, Point at, BannerStyle style)
{
    int room = (frame->is_text ? PIXELS(2) : ACCENT_ROOM) * style.scale,
        dot = ACCENT_DOT * style.scale;
    int top = at.y + (style.lowered ? room : 0), bottom = at.y + BANNER_HEIGHT * style.scale;
    if (style.lowered)
        bottom += frame->is_text ? room : -dot;
    draw_dots(frame, &letter->dots,
              (Pen){{at.x, top},
                    squeezed(letter->dot_width * style.scale, style),
                    bottom - top,
                    style.top,
                    style.bottom,
                    letter->is_thin});
    draw_dots(frame, &letter->above,
              (Pen){{at.x, top - room},
                    squeezed(dot, style),
                    letter->above.height * dot,
                    style.top,
                    style.top,
                    false});
    draw_dots(frame, &letter->below,
              (Pen){{at.x, bottom},
                    squeezed(dot, style),
                    letter->below.height * dot * 3 / 4,
                    style.bottom,
                    style.bottom,
                    false});
}

int banner_letter(Frame *frame, BannerFont *font, Point at, BannerStyle style, const char **text)
{
    const BannerLetter *letter = banner_font_next(font, text);
    // Just under half a pixel: a terminal, which has no colour to spare, rounds the shadow away.
    const int fall = min(PIXELS(1), letter->dot_width * style.scale) / 2 - 1;
    BannerStyle shadow = style;
    shadow.top = shadow.bottom = style.shadow;
    if (style.shadow != NO_COLOUR)
        draw_letter(frame, letter, (Point){at.x + fall, at.y + fall}, shadow);
    draw_letter(frame, letter, at, style);
    return at.x + squeezed(advance(letter, style.scale), style);
}

// A terminal's pixels are too coarse to squeeze, or to tell intricate letters apart.
bool banner_fits(const Frame *frame, BannerFont *font, Slot slot, const char *text)
{
    for (const char *rest = text; *rest && frame->is_text;)
        if (banner_font_next(font, &rest)->is_intricate)
            return false;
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
    if (width > max(0, COLS(slot.cols))) {
        style.squeeze = 100 - 100 * COLS(slot.cols) / width;
        width = squeezed(width, style);
    }
    int indents[] = {0, COLS(slot.cols / 2) - width / 2, COLS(slot.cols) - width};
    int x = COLS(slot.col + max(0, indents[slot.align]) / COLS(1));
    style.lowered = banner_has_accents(font, text);
    while (*text)
        x = banner_letter(frame, font, (Point){x, y}, style, &text);
}
