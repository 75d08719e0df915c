// The owner's picture, as cells, at the size of each place that shows it.
#pragma once

#include "canvas/mosaic.h"

typedef enum { LOGO_MARQUEE, LOGO_WIDE_MENU, LOGO_TALL_MENU, LOGO_POSTER, LOGO_PLACES } LogoPlace;

// Zeroed, there is none.
typedef struct {
    Mosaic mosaics[LOGO_PLACES];
    bool is_dark; // so that it needs a light plate behind it
} Logo;

// It trims the picture's margins, in place. False if nothing is left.
bool logo_make(Logo *logo, Arena *arena, Picture *picture);

static inline bool logo_exists(const Logo *logo)
{
    return logo->mosaics->cells != NULL;
}
int logo_width(const Logo *logo, LogoPlace place);
// In the middle of the stage's width, and of its place's rows from `y` down.
void logo_draw(Frame *frame, const Logo *logo, LogoPlace place, int y);
