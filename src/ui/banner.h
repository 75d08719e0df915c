// Big block capitals, for titles and call-outs. They stay legible in a terminal if they
// start on an even pixel row.
#pragma once

#include "base/loader.h"
#include "canvas/frame.h"

typedef struct BannerFont BannerFont;

typedef struct {
    int scale;          // at 1, a letter is 6 pixels wide and 10 tall
    Colour top, bottom; // it shades from one to the other
    Colour shadow;      // or NO_COLOUR
} BannerStyle;

enum { BANNER_HEIGHT = PIXELS(10) }; // at scale 1

const BannerFont *banner_font_load(Loader *loader);

// It has A to Z in either case, digits, and ! ? - + . : ' &. Any other character is a space.
bool banner_can_spell(const BannerFont *font, const char *text);
int banner_width(const BannerFont *font, int scale, const char *text);

void banner_draw(Frame *frame, const BannerFont *font, int x, int y, BannerStyle style,
                 const char *text);
void banner_draw_centred(Frame *frame, const BannerFont *font, int x, int y, BannerStyle style,
                         const char *text);
