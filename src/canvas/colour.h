#pragma once

#include <stdint.h>

#include "base/maths.h"

// 0xffRRGGBB, or NO_COLOUR.
typedef uint32_t Colour;

#define RGB(hex) (0xff000000U | (hex))
#define NO_COLOUR 0U
#define BLACK RGB(0x000000)
#define WHITE RGB(0xffffff)

bool colour_parse(const char *hex, Colour *colour); // six digits

// `part / whole` of the way from one colour to the other.
static inline Colour colour_mix(Colour from, Colour to, int part, int whole)
{
    uint32_t weight = (uint32_t)(clamp(part, 0, whole) * 256 / whole);
    uint32_t red_blue = (from & 0xff00ff) * (256 - weight) + (to & 0xff00ff) * weight;
    uint32_t green = (from & 0xff00) * (256 - weight) + (to & 0xff00) * weight;
    return RGB((red_blue >> 8 & 0xff00ff) | (green >> 8 & 0xff00));
}

static inline int colour_distance(Colour a, Colour b)
{
    int total = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int difference = (int)(a >> shift & 0xff) - (int)(b >> shift & 0xff);
        total += difference * difference;
    }
    return total;
}

// In thousandths of white's. Squaring is near enough to a screen's gamma.
static inline int colour_luminance(Colour colour)
{
    unsigned red = colour >> 16 & 0xff, green = colour >> 8 & 0xff, blue = colour & 0xff;
    return (int)((213 * red * red + 715 * green * green + 72 * blue * blue) / (255 * 255));
}
