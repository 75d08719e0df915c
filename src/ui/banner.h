// Big block capitals, for titles and call-outs. They stay legible in a terminal if they
// start on an even pixel row.
#pragma once

#include "ui/banner_font.h"
#include "ui/label.h"

typedef struct {
    int scale;          // at 1, a letter is 6 pixels wide and 10 tall
    Colour top, bottom; // it shades from one to the other
    Colour shadow;      // or NO_COLOUR
    int drop;           // how far below its slot's row it starts
    int squeeze;        // the percentage of its width that it gives up
    bool lowered;       // its letters make room for accents
} BannerStyle;

BannerStyle banner_style(int scale, Colour colour); // lit from above

int banner_width(BannerFont *font, int scale, const char *text);
int banner_cols(BannerFont *font, int scale, const char *text); // rounded up

// Text that is too wide for the slot is drawn smaller, then narrower, and at last as a label.
bool banner_fits(const Frame *frame, BannerFont *font, Slot slot, const char *text); // but for that
void banner(Frame *frame, BannerFont *font, Slot slot, BannerStyle style, const char *text);
bool banner_has_accents(BannerFont *font, const char *text);
// Draws the next letter of `text` alone. Returns where the one after it goes.
int banner_letter(Frame *frame, BannerFont *font, Point at, BannerStyle style, const char **text);
