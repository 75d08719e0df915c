#include "ui/theme.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "ui/messages.h"

enum { GROUND, ACCENT, TEXT, SEEDS };

// In thousandths of white's. They leave a contrast of 4.5 or more between any text and its ground.
enum {
    LIGHTEST_NIGHT = 10,
    LIGHTEST_PANEL = 22,
    DARKEST_SOFT = 350,
    DARKEST_ACCENT = 420,
    DARKEST_TEXT = 700
};

#define MIDNIGHT                                                                \
    {                                                                           \
        .night = RGB(0x0a0a20), .panel = RGB(0x14143a), .faint = RGB(0x484880), \
        .soft = RGB(0x9c9cd0), .bright = RGB(0xf0f0ff), .gold = RGB(0xffd040),  \
        .alarm = RGB(0xff6058), .warning = RGB(0xc02838), .is_rainbow = true    \
    }

const char *const theme_names[] = {N_("midnight"), N_("ember"), N_("forest"), N_("ocean"),
                                   N_("candy"),    N_("amber"), N_("slate"),  NULL};
static const Colour seeds[][SEEDS] = {
    [1] = {RGB(0x48100c), RGB(0xffa030), RGB(0xfff0e0)},
    {RGB(0x0c3418), RGB(0xb8f050), RGB(0xf0ffe8)},
    {RGB(0x042c48), RGB(0x48e8e0), RGB(0xe8f8ff)},
    {RGB(0x440c48), RGB(0xff90d8), RGB(0xfff0fc)},
    {RGB(0x281800), RGB(0xffb000), RGB(0xffd890)},
    {RGB(0x24262c), RGB(0x90c8ff), RGB(0xffffff)},
};

static Theme in_use = MIDNIGHT;
const Theme *const theme = &in_use;

static Colour darkened(Colour colour, int lightest)
{
    while (colour_luminance(colour) > lightest)
        colour = colour_mix(colour, BLACK, 1, 16);
    return colour;
}

static Colour lightened(Colour colour, int darkest)
{
    while (colour_luminance(colour) < darkest)
        colour = colour_mix(colour, WHITE, 1, 16);
    return colour;
}

static Theme grown_from(const Colour seed[SEEDS])
{
    Theme grown = MIDNIGHT;
    grown.is_rainbow = false;
    grown.panel = darkened(seed[GROUND], LIGHTEST_PANEL);
    grown.night = darkened(colour_mix(grown.panel, BLACK, 2, 5), LIGHTEST_NIGHT);
    grown.gold = lightened(seed[ACCENT], DARKEST_ACCENT);
    grown.bright = lightened(seed[TEXT], DARKEST_TEXT);
    Colour tint = colour_mix(grown.bright, grown.gold, 1, 3);
    grown.soft = lightened(colour_mix(grown.panel, tint, 2, 3), DARKEST_SOFT);
    grown.faint = colour_mix(grown.panel, tint, 1, 3);
    return grown;
}

static bool parse_colour(const char *text, Colour *colour)
{
    return *text == '#' && colour_parse(text + 1, colour);
}

bool theme_parse(const char *text, Theme *out)
{
    int named = text_index(theme_names, text), count = 0;
    if (named >= 0) {
        *out = named == 0 ? (Theme)MIDNIGHT : grown_from(seeds[named]);
        return true;
    }
    Colour own[SEEDS] = {[TEXT] = WHITE};
    char *rest = FORMAT("%s", text);
    for (const char *item; (item = text_field(&rest, ','));)
        if (count == SEEDS || !parse_colour(item, &own[count++]))
            return false;
    own[ACCENT] = count > ACCENT ? own[ACCENT] : own[GROUND];
    *out = grown_from(own);
    return true;
}

void theme_use(const char *text)
{
    theme_parse(text, &in_use);
}

Colour colour_pulse(unsigned clock, Colour low, Colour high)
{
    return colour_mix(low, high, sine((int)(clock % 64) * 4) + SINE_ONE, 2 * SINE_ONE);
}
