#include "ui/banner_font.h"

#include <string.h>

#include "base/utf8.h"
#include "canvas/sheet.h"

enum { SPACE_WIDTH = 3, ASCII = 128, REMEMBERED = 256, ACCENT_ROWS = 2 };
enum { CAPITAL_TOP = 3, CAPITAL_ROWS = 10 }; // where a text font's capitals lie

// A letter, then its accents, then zeros.
typedef struct {
    uint32_t parts[MAX_CHARACTER_PARTS];
} Spelt;

struct BannerFont {
    GlyphSource source;
    Dots own[ASCII];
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
    static const char *const groups[] = {"ABCDEFGHI", "JKLMNOPQR", "STUVWXYZ", "0123456789",
                                         "!?-+.:'&"};
    BannerFont *font = arena_allocate(&loader->arena, 1, sizeof *font);
    const Sheet *sheet = sheet_load(loader, "fonts/banner.txt");
    font->source = source;
    font->own[' '] = (Dots){.width = SPACE_WIDTH, .height = 1};
    for (int group = 0; group < COUNT(groups); group++) {
        Animation letters = sheet_animation(sheet, groups[group]);
        for (int i = 0; groups[group][i]; i++)
            font->own[(int)groups[group][i]] = dots_of_sprite(animation_frame(letters, i));
    }
    return font;
}

static bool is_own(const BannerFont *font, uint32_t character)
{
    return character < ASCII && font->own[character].width > 0;
}

static Dots glyph_of(const BannerFont *font, uint32_t character)
{
    Dots glyph = {.height = GLYPH_DOTS};
    font->source.draw(font->source.context, character, glyph.rows);
    return glyph;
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
        for (int y = 0; y < GLYPH_DOTS; y++)
            glyph.rows[y] |= glyph_of(font, spelt.parts[i]).rows[y];
    Rect ink = ink_of(&glyph);
    int top = min(ink.y, CAPITAL_TOP), end = max(ink.y + ink.height, CAPITAL_TOP + CAPITAL_ROWS);
    Dots dots = {.width = ink.width, .height = end - top};
    for (int y = top; y < end; y++)
        dots.rows[y - top] = (uint16_t)(glyph.rows[y] >> ink.x);
    return (BannerLetter){dots, BANNER_HEIGHT / dots.height};
}

// Pressed into two rows, to the right of those that are already there.
static void add_accent(Dots *accents, const Dots *glyph, Rect ink)
{
    for (int y = 0; y < ink.height; y++) {
        int row = ink.height == 1 ? 1 : y * ACCENT_ROWS / ink.height;
        accents->rows[row] |= (uint16_t)(glyph->rows[ink.y + y] >> ink.x << accents->width);
    }
    accents->width = min(accents->width + ink.width, GLYPH_DOTS);
    accents->height = ACCENT_ROWS + 1; // with a gap
}

// Our own letter, made lower to leave room for a text font's accents.
static BannerLetter accent_letter(const BannerFont *font, Spelt spelt)
{
    Dots above = {0}, below = {0}, letter = font->own[spelt.parts[0]];
    for (int i = 1; i < MAX_CHARACTER_PARTS && spelt.parts[i]; i++) {
        Dots glyph = glyph_of(font, spelt.parts[i]);
        Rect ink = ink_of(&glyph);
        add_accent(ink.y < GLYPH_DOTS / 2 ? &above : &below, &glyph, ink);
    }
    Dots dots = {.width = max(letter.width, max(above.width, below.width)), .height = CAPITAL_ROWS};
    int body = CAPITAL_ROWS - above.height - min(below.height, ACCENT_ROWS);
    for (int y = 0; y < body; y++)
        dots.rows[above.height + y] =
            (uint16_t)(letter.rows[(2 * y + 1) * letter.height / (2 * body)]
                       << (dots.width - letter.width) / 2);
    for (int y = 0; y < ACCENT_ROWS; y++) {
        dots.rows[y] |= (uint16_t)(above.rows[y] << (dots.width - above.width) / 2);
        dots.rows[CAPITAL_ROWS - ACCENT_ROWS + y] |=
            (uint16_t)(below.rows[y] << (dots.width - below.width) / 2);
    }
    return (BannerLetter){dots, PIXELS(1)};
}

// Only our own letters are taken apart: a font draws Й or 한 better whole.
static Spelt next_spelt(const BannerFont *font, const char **text)
{
    Spelt spelt = {0};
    uint32_t capital = character_capital(utf8_next(text));
    int count = character_decompose(capital, spelt.parts);
    if (count == 0 || !is_own(font, spelt.parts[0])) {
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

BannerLetter banner_font_next(BannerFont *font, const char **text)
{
    Spelt spelt = next_spelt(font, text);
    const uint32_t *parts = spelt.parts;
    if (is_own(font, parts[0]) && !parts[1])
        return (BannerLetter){font->own[parts[0]], PIXELS(1)};
    unsigned place = (parts[0] + 31 * parts[1] + 97 * parts[2]) % REMEMBERED;
    if (memcmp(&font->built[place].spelt, &spelt, sizeof spelt) != 0) {
        font->built[place].spelt = spelt;
        font->built[place].letter =
            (is_own(font, parts[0]) ? accent_letter : borrow_letter)(font, spelt);
    }
    return font->built[place].letter;
}
