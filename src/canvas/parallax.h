// Scenery in layers that slide at their own speeds: strips that loop, and things in spots.
#pragma once

#include "canvas/sprite.h"

typedef struct {
    Frame *frame;
    Rect window;       // the part of the stage where it shows
    int64_t travelled; // by the foreground, in positions
} Parallax;

// A layer moves `part / whole` as far as the foreground, and `drift` further. `y` lowers it.
typedef struct {
    int part, whole, drift, y;
} Depth;

// One of a row of evenly spaced places. Its number stays with it as it slides.
typedef struct {
    int number, x, spacing;
} Spot;

// Each opens a layer. A strip repeats every `spacing`, or without a gap if that is less.
void parallax_strip(const Parallax *parallax, Depth depth, const Sprite *sprite, int y, int spacing,
                    SpriteStyle style);
Spot parallax_spots(const Parallax *parallax, Depth depth, int spacing); // the first

static inline bool spot_may_show(Spot spot)
{
    return spot.x < STAGE_WIDTH + spot.spacing + PIXELS(1);
}
static inline Spot spot_after(Spot spot)
{
    return (Spot){spot.number + 1, spot.x + spot.spacing, spot.spacing};
}

// A strip that is shaped by code as a game loads. Columns wrap round, rows count up from the
// bottom, and what falls outside is left out.
typedef struct {
    int width, height;
    uint8_t *pixels;
} Ridge;

Ridge ridge_new(Arena *arena, int width, int height);
void ridge_fill(const Ridge *ridge, Rect box, char ink);
void ridge_column(const Ridge *ridge, int x, int from, int to, char ink); // up to, but not, `to`
Sprite ridge_sprite(Arena *arena, const Ridge *ridge, const Palette *palette);
