#include "ui/banner.h"

#include <ctype.h>

#include "canvas/sheet.h"

enum { SPACE_WIDTH = 3, LETTER_GAP = 1, ROW_HEIGHT = PIXELS(2) };

struct BannerFont {
    const Sprite *letters[UINT8_MAX + 1];
};

const BannerFont *banner_font_load(Loader *loader)
{
    static const char *const groups[] = {"ABCDEFGHI", "JKLMNOPQR", "STUVWXYZ", "0123456789",
                                         "!?-+.:'&"};
    BannerFont *font = arena_allocate(&loader->arena, 1, sizeof *font);
    const Sheet *sheet = sheet_load(loader, "fonts/banner.txt");
    for (int group = 0; group < COUNT(groups); group++) {
        Animation letters = sheet_animation(sheet, groups[group]);
        for (int i = 0; groups[group][i]; i++) {
            uint8_t letter = (uint8_t)groups[group][i];
            font->letters[letter] = font->letters[tolower(letter)] = animation_frame(letters, i);
        }
    }
    return font;
}

bool banner_can_spell(const BannerFont *font, const char *text)
{
    for (; *text; text++)
        if (*text != ' ' && !font->letters[(uint8_t)*text])
            return false;
    return true;
}

static int advance(const Sprite *letter, int scale)
{
    return PIXELS(((letter ? letter->width : SPACE_WIDTH) + LETTER_GAP) * scale);
}

int banner_width(const BannerFont *font, int scale, const char *text)
{
    int width = 0;
    for (; *text; text++)
        width += advance(font->letters[(uint8_t)*text], scale);
    return max(0, width - PIXELS(LETTER_GAP * scale));
}

static void draw_letter(Frame *frame, const Sprite *letter, int x, int y, BannerStyle style)
{
    int dot = PIXELS(style.scale), height = ROW_HEIGHT * style.scale;
    for (int row = 0; row < letter->height; row++) {
        Colour colour = colour_mix(style.top, style.bottom, row, max(1, letter->height - 1));
        for (int start = 0, end = 0; start < letter->width; start = ++end) {
            while (sprite_pixel(letter, end, row))
                end++;
            frame_rect(frame,
                       (Rect){x + start * dot, y + row * height, (end - start) * dot, height},
                       colour);
        }
    }
}

static void draw_word(Frame *frame, const BannerFont *font, int x, int y, BannerStyle style,
                      const char *text)
{
    for (; *text; text++) {
        const Sprite *letter = font->letters[(uint8_t)*text];
        if (letter)
            draw_letter(frame, letter, x, y, style);
        x += advance(letter, style.scale);
    }
}

void banner_draw(Frame *frame, const BannerFont *font, int x, int y, BannerStyle style,
                 const char *text)
{
    // Just under half a pixel: a terminal, which has no colour to spare, rounds the shadow away.
    const int drop = PIXELS(1) / 2 - 1;
    if (style.shadow != NO_COLOUR)
        draw_word(frame, font, x + drop, y + drop,
                  (BannerStyle){style.scale, style.shadow, style.shadow, NO_COLOUR}, text);
    draw_word(frame, font, x, y, style, text);
}

void banner_draw_centred(Frame *frame, const BannerFont *font, int x, int y, BannerStyle style,
                         const char *text)
{
    int left = x - banner_width(font, style.scale, text) / 2;
    banner_draw(frame, font, floor_div(left, COLS(1)) * COLS(1), y, style, text);
}
