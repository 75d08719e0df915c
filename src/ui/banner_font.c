#include "ui/banner_font.h"

#include <string.h>
#include <uchar.h>

#include "base/utf8.h"
#include "canvas/sheet.h"

enum { SPACE_WIDTH = 3, REMEMBERED = 256, MOST_OWN = 96, HORN = 0x31b };
enum { CAPITAL_TOP = 3, CAPITAL_ROWS = 10 }; // where a text font's capitals lie

// A letter, then its accents, then zeros.
typedef struct {
    uint32_t parts[MAX_CHARACTER_PARTS];
} Spelt;

typedef struct {
    uint32_t character;
    Dots dots;
    bool goes_below; // if it is an accent
} Own;

struct BannerFont {
    GlyphSource source;
    Own own[MOST_OWN];
    int own_count;
    struct {
        Spelt spelt;
        BannerLetter letter;
    } built[REMEMBERED];
};

static Dots dots_of_sprite(const Sprite *sprite)
{
    Dots dots = {.width = sprite->width, .height = sprite->height};
    for (int y = 0; y < sprite->height; y++)
        for (int x = 0; x < sprite->width; x++)
            dots.rows[y] |= (uint16_t)((sprite_pixel(sprite, x, y) != 0) << x);
    return dots;
}

BannerFont *banner_font_load(Loader *loader, GlyphSource source)
{
    static const struct {
        const char *sprite;
        const char32_t *characters;
    } groups[] = {
        {"A-I", U"ABCDEFGHI"},
        {"J-R", U"JKLMNOPQR"},
        {"S-Z", U"STUVWXYZ"},
        {"digits", U"0123456789"},
        {"marks", U"!?-+.:'&"},
        {"more-marks", U"¡¿,’/()"},
        {"more-letters", U"ĐÐẞßÆŒØŁ"},
        {"above", U"\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u0309\u030a\u030c\u031b"},
        {"below", U"\u0323\u0326\u0327\u0328"}};
    BannerFont *font = arena_allocate(&loader->arena, 1, sizeof *font);
    const Sheet *sheet = sheet_load(loader, "fonts/banner.txt");
    font->source = source;
    font->own[font->own_count++] = (Own){' ', .dots = {.width = SPACE_WIDTH, .height = 1}};
    for (int group = 0; group < COUNT(groups); group++) {
        Animation letters = sheet_animation(sheet, groups[group].sprite);
        for (int i = 0; groups[group].characters[i]; i++)
            font->own[font->own_count++] =
                (Own){groups[group].characters[i], dots_of_sprite(animation_frame(letters, i)),
                      group == COUNT(groups) - 1};
    }
    return font;
}

static const Own *find_own(const BannerFont *font, uint32_t character)
{
    for (const Own *own = font->own; own < font->own + font->own_count; own++)
        if (own->character == character)
            return own;
    return NULL;
}

static Rect ink_of(const Dots *dots)
{
    unsigned all = 0;
    int top = GLYPH_DOTS, end = 0;
    for (int y = 0; y < dots->height; y++) {
        all |= dots->rows[y];
        top = dots->rows[y] ? min(top, y) : top;
        end = dots->rows[y] ? y + 1 : end;
    }
    if (!all)
        return (Rect){0, CAPITAL_TOP, SPACE_WIDTH, 0};
    int left = __builtin_ctz(all);
    return (Rect){left, top, 32 - __builtin_clz(all) - left, end - top};
}

// A glyph that is taller than a capital keeps all its dots, and they shrink.
static BannerLetter borrow_letter(const BannerFont *font, Spelt spelt)
{
    Dots glyph = {.height = GLYPH_DOTS};
    for (int i = 0; i < MAX_CHARACTER_PARTS && spelt.parts[i]; i++)
        font->source.draw(font->source.context, spelt.parts[i], glyph.rows);
    bool wide = character_columns(spelt.parts[0]) == 2;
    Rect ink = ink_of(&glyph);
    int top = wide ? 0 : min(ink.y, CAPITAL_TOP),
        end = wide ? GLYPH_DOTS : max(ink.y + ink.height, CAPITAL_TOP + CAPITAL_ROWS);
    Dots dots = {.width = ink.width, .height = end - top};
    for (int y = top; y < end; y++)
        dots.rows[y - top] = (uint16_t)(glyph.rows[y] >> ink.x);
    return (BannerLetter){dots, wide ? PIXELS(3) / 4 : BANNER_HEIGHT / dots.height,
                          .is_thin = wide};
}

static void stamp(Dots *onto, const Dots *mark, int left)
{
    for (int y = 0; y < mark->height; y++)
        onto->rows[y] |= (uint16_t)(mark->rows[y] << clamp(left, 0, GLYPH_DOTS - mark->width));
    onto->width = GLYPH_DOTS;
    onto->height = max(onto->height, mark->height);
}

// Two above stand side by side, as Vietnamese sets them.
static BannerLetter own_letter(const BannerFont *font, Spelt spelt)
{
    BannerLetter letter = {find_own(font, spelt.parts[0])->dots, .dot_width = PIXELS(1)};
    int width = letter.dots.width * PIXELS(1) / ACCENT_DOT;
    Dots above = {0};
    for (int i = 1; i < MAX_CHARACTER_PARTS && spelt.parts[i]; i++) {
        const Own *mark = find_own(font, spelt.parts[i]);
        if (mark->character == HORN) {
            stamp(&letter.above, &mark->dots, width - 3);
        } else if (mark->goes_below) {
            stamp(&letter.below, &mark->dots, (width - mark->dots.width) / 2);
        } else {
            stamp(&above, &mark->dots, above.height ? ink_of(&above).width + 1 : 0);
        }
    }
    letter.is_intricate = spelt.parts[2] || letter.below.height > 0;
    above.width = ink_of(&above).width;
    if (above.height)
        stamp(&letter.above, &above, (width - above.width) / 2 - (letter.above.height > 0));
    return letter;
}

static bool is_own(const BannerFont *font, Spelt spelt)
{
    for (int i = 0; i < MAX_CHARACTER_PARTS && spelt.parts[i]; i++)
        if (!find_own(font, spelt.parts[i]))
            return false;
    return character_columns(spelt.parts[0]) > 0;
}

// Only our own letters are taken apart: a font draws Й or 한 better whole.
static Spelt next_spelt(const BannerFont *font, const char **text)
{
    Spelt spelt = {0};
    uint32_t capital = character_capital(utf8_next(text));
    int count = character_decompose(capital, spelt.parts);
    if (count == 0 || !is_own(font, spelt)) {
        spelt = (Spelt){{capital}};
        count = 1;
    }
    for (const char *end = *text + utf8_fit(*text, 0); *text < end;) {
        uint32_t accent = utf8_next(text);
        if (count < MAX_CHARACTER_PARTS)
            spelt.parts[count++] = accent;
    }
    return spelt;
}

const BannerLetter *banner_font_next(BannerFont *font, const char **text)
{
    Spelt spelt = next_spelt(font, text);
    const uint32_t *parts = spelt.parts;
    unsigned place = (parts[0] + 31 * parts[1] + 97 * parts[2]) % REMEMBERED;
    if (memcmp(&font->built[place].spelt, &spelt, sizeof spelt) != 0) {
        font->built[place].spelt = spelt;
        font->built[place].letter = (is_own(font, spelt) ? own_letter : borrow_letter)(font, spelt);
    }
    return &font->built[place].letter;
}
