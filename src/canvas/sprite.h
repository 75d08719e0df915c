// Pictures made of cells. Their colours are inks: letters, which a palette turns into colours.
#pragma once

#include "base/memory.h"
#include "canvas/frame.h"

enum { INK_COUNT = 128, SPRITE_LONGEST_RUN = 32 };

typedef struct {
    Colour of[INK_COUNT]; // by letter
} Palette;

typedef struct {
    int16_t col, row;
    uint8_t cols; // more than one only for a rectangle
    uint8_t ink, paper;
    Glyph glyph;
} SpriteCell;

typedef struct {
    uint8_t x, y, width, height, ink;
} SpritePatch;

typedef struct {
    int width, height;     // in octant pixels
    const uint8_t *pixels; // an ink for each, or 0 where it is clear
    const SpriteCell *cells;
    int cell_count;
    const Palette *palette;
    const SpritePatch *patches; // the picture as a few rectangles, back to front, to be posed
    int patch_count;
} Sprite;

typedef struct {
    Point middle;
    int dot;         // the size of one of its pixels
    unsigned facing; // quarter turns clockwise
} Pose;

// A zeroed style draws the sprite as it is.
typedef struct {
    bool flip_x, flip_y;    // characters change places, but are not mirrored
    const Palette *palette; // in place of the sprite's own
    Colour tint;
    int tint_percent;
} SpriteStyle;

// `pixels` and `palette` must outlive the sprite.
Sprite sprite_from_pixels(Arena *arena, int width, int height, const uint8_t *pixels,
                          const Palette *palette);
Sprite sprite_from_glyphs(Arena *arena, int cols, int rows, const Glyph *glyphs, uint8_t ink,
                          const Palette *palette);
void sprite_cut_patches(Arena *arena, Sprite *sprite); // of up to 255 pixels each way

// (x, y) is the top left corner.
void sprite_draw(Frame *frame, const Sprite *sprite, int x, int y);
void sprite_draw_styled(Frame *frame, const Sprite *sprite, int x, int y, SpriteStyle style);
// At any size and facing any way. Only for a sprite that has been cut into patches.
void sprite_draw_posed(Frame *frame, const Sprite *sprite, Pose pose, const Palette *palette);
Rect sprite_patch_area(const Sprite *sprite, int index, Pose pose);

uint8_t sprite_pixel(const Sprite *sprite, int x, int y); // 0 outside
// Whether two shapes share a pixel, with b's corner (dx, dy) pixels from a's.
bool sprites_touch(const Sprite *a, const Sprite *b, int dx, int dy);

Palette palette_mix(const Palette *from, const Palette *to, int part, int whole);
