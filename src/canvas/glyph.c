#include "canvas/glyph.h"

#include <uchar.h>

static const char32_t quadrant_glyphs[] = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

// Left, right, up and down, for U+2500 to U+257F.
static const char box_arms[] =
    "1100 2200 0011 0022 1100 2200 0011 0022 1100 2200 0011 0022 0101 0201 0102 0202 "
    "1001 2001 1002 2002 0110 0210 0120 0220 1010 2010 1020 2020 0111 0211 0121 0112 "
    "0122 0221 0212 0222 1011 2011 1021 1012 1022 2021 2012 2022 1101 2101 1201 2201 "
    "1102 2102 1202 2202 1110 2110 1210 2210 1120 2120 1220 2220 1111 2111 1211 2211 "
    "1121 1112 1122 2121 1221 2112 1212 2221 2212 2122 1222 2222 1100 2200 0011 0022 "
    "3300 0033 0301 0103 0303 3001 1003 3003 0310 0130 0330 3010 1030 3030 0311 0133 "
    "0333 3011 1033 3033 3301 1103 3303 3310 1130 3330 3311 1133 3333 0101 1001 1010 "
    "0110 0000 0000 0000 1000 0010 0100 0001 2000 0020 0200 0002 1200 0012 2100 0021 ";

int glyph_octant(Glyph glyph)
{
    if (glyph >= GLYPH_OCTANT)
        return (int)(glyph & OCTANT_FULL);
    if (glyph < U'▀' || glyph > U'▟')
        return -1;
    if (glyph == U'▂' || glyph == U'▆')
        return glyph == U'▂' ? 0xc0 : 0xfc;
    for (int quadrants = 1; quadrants < 16; quadrants++)
        if (quadrant_glyphs[quadrants] == glyph)
            return (quadrants & 3) * 0x05 | (quadrants >> 2) * 0x50;
    return -1;
}

Glyph glyph_of_quadrants(unsigned quadrants)
{
    return quadrant_glyphs[quadrants & 15];
}

bool glyph_arms(Glyph glyph, LineWeight arms[ARM_COUNT])
{
    if (glyph < U'─' || glyph > U'╿')
        return false;
    for (unsigned arm = 0; arm < ARM_COUNT; arm++)
        arms[arm] = (LineWeight)(box_arms[(glyph - U'─') * 5 + arm] - '0');
    return true;
}

unsigned glyph_shape(Glyph glyph)
{
    if (glyph == ' ' || glyph == GLYPH_WORD_SPACE)
        return 0;
    int octant = glyph_octant(glyph);
    if (octant >= 0)
        return (unsigned)octant;
    LineWeight arms[ARM_COUNT];
    if (glyph_arms(glyph, arms))
        return 0x30U | (arms[ARM_UP] ? 0x0fU : 0) | (arms[ARM_DOWN] ? 0xc0U : 0);
    return OCTANT_FULL;
}
