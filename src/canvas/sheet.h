// Reads a sheet: a text file of palettes and sprites.
//
//   [palette day]       The first palette is the sprites' own. Later ones change some of its inks.
//   G 58c858 skin       An ink's letter, its colour, and any remark.
//
//   [sprite run]        A letter is an octant pixel, and '.' is clear.
//   .GG.  .GG.          The frames of an animation stand side by side.
//   G...  ...G
//
//   [posed face]        The same, for sprite_draw_posed.
//
//   [text cactus G]     Characters, in one ink. Bars enclose each frame.
//   |┗┫ |
#pragma once

#include "base/loader.h"
#include "canvas/sprite.h"

typedef struct {
    const Sprite *frames;
    int count;
} Animation;

typedef struct Sheet Sheet;

// Mistakes and missing names are reported to the loader; the result is then empty, never NULL.
const Sheet *sheet_load(Loader *loader, const char *name);
const Sheet *sheet_parse(Loader *loader, TextFile file);

// Look these up while loading, and keep the result.
Animation sheet_animation(const Sheet *sheet, const char *name);
const Sprite *sheet_sprite(const Sheet *sheet, const char *name); // the first frame
const Palette *sheet_palette(const Sheet *sheet, const char *name);
bool sheet_has(const Sheet *sheet, const char *name);

// Steps past the last frame start over.
static inline const Sprite *animation_frame(Animation animation, int step)
{
    return &animation.frames[wrap(step, animation.count)];
}
