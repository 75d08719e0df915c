// Cuts pictures into cells or patches, once, when they are loaded.
#include <stdlib.h>
#include <string.h>

#include "canvas/sprite.h"

enum { CELL_PIXELS = 8 };

// The inks in one cell of a picture, and the octant pattern of each.
typedef struct {
    int count;
    uint8_t inks[CELL_PIXELS];
    unsigned patterns[CELL_PIXELS], covered;
} Block;

static Block read_block(const Sprite *sprite, int col, int row)
{
    Block block = {0};
    for (int pixel = 0; pixel < CELL_PIXELS; pixel++) {
        uint8_t ink = sprite_pixel(sprite, col * 2 + pixel % 2, row * 4 + pixel / 2);
        if (!ink)
            continue;
        int slot = 0;
        while (slot < block.count && block.inks[slot] != ink)
            slot++;
        block.count = max(block.count, slot + 1);
        block.inks[slot] = ink;
        block.patterns[slot] |= 1U << pixel;
        block.covered |= 1U << pixel;
    }
    return block;
}

static bool is_solid(const Block *block)
{
    return block->count == 1 && block->covered == OCTANT_FULL;
}

// One cell an ink; where nothing shows through, the first ink is the second's paper instead.
static int emit_block(const Block *block, SpriteCell place, SpriteCell *out)
{
    int first = block->covered == OCTANT_FULL;
    for (int slot = first; slot < block->count; slot++) {
        place.glyph = GLYPH_OCTANT + block->patterns[slot];
        place.ink = block->inks[slot];
        place.paper = first && slot == 1 ? block->inks[0] : 0;
        out[slot - first] = place;
    }
    return block->count - first;
}

Sprite sprite_from_pixels(Arena *arena, int width, int height, const uint8_t *pixels,
                          const Palette *palette)
{
    Sprite sprite = {.width = width, .height = height, .pixels = pixels, .palette = palette};
    int cols = (width + 1) / 2, rows = (height + 3) / 4, count = 0;
    SpriteCell *cells = allocate((size_t)cols * (size_t)rows * CELL_PIXELS, sizeof *cells);
    uint8_t *runs = allocate((size_t)rows, 1); // solid cells so far, in each row

    for (int col = 0; col < cols; col++) {
        for (int row = 0; row < rows; row++) {
            Block block = read_block(&sprite, col, row);
            SpriteCell place = {.col = (int16_t)col, .row = (int16_t)row, .cols = 1};
            if (!is_solid(&block)) {
                count += emit_block(&block, place, cells + count);
                continue;
            }
            Block next = read_block(&sprite, col + 1, row);
            if (++runs[row] < SPRITE_LONGEST_RUN && is_solid(&next) &&
                next.inks[0] == block.inks[0])
                continue;
            place.col = (int16_t)(col + 1 - runs[row]);
            place.cols = runs[row];
            place.paper = block.inks[0];
            cells[count++] = place;
            runs[row] = 0;
        }
    }
    sprite.cell_count = count;
    sprite.cells = memcpy(arena_allocate(arena, (size_t)count, sizeof *cells), cells,
                          (size_t)count * sizeof *cells);
    free(runs);
    free(cells);
    return sprite;
}

Sprite sprite_from_glyphs(Arena *arena, int cols, int rows, const Glyph *glyphs, uint8_t ink,
                          const Palette *palette)
{
    size_t area = (size_t)cols * (size_t)rows;
    size_t marks = 0;
    for (size_t i = 0; i < area; i++)
        marks += glyphs[i] != ' ';
    SpriteCell *cells = arena_allocate(arena, marks, sizeof *cells);
    uint8_t *pixels = arena_allocate(arena, area, CELL_PIXELS);
    Sprite sprite = {cols * 2, rows * 4, pixels, cells, .palette = palette};

    for (int col = 0; col < cols; col++) {
        for (int row = 0; row < rows; row++) {
            Glyph glyph = glyphs[row * cols + col];
            if (glyph == ' ')
                continue;
            cells[sprite.cell_count++] = (SpriteCell){(int16_t)col, (int16_t)row, 1, ink, 0, glyph};
            for (int pixel = 0; pixel < CELL_PIXELS; pixel++)
                if (glyph_shape(glyph) >> pixel & 1)
                    pixels[(row * 4 + pixel / 2) * sprite.width + col * 2 + pixel % 2] = ink;
        }
    }
    return sprite;
}

// Inks go on from the commonest to the rarest, so a patch may run under any that is still to come.
typedef struct {
    const Sprite *sprite;
    int waiting[INK_COUNT]; // pixels of each ink not yet laid
    bool *covered;
} Cutter;

static bool may_cover(const Cutter *cutter, int x, int y, int width, int height)
{
    for (int row = y; row < y + height; row++)
        for (int col = x; col < x + width; col++)
            if (cutter->waiting[sprite_pixel(cutter->sprite, col, row)] == 0)
                return false;
    return true;
}

static SpritePatch grow_patch(Cutter *cutter, int x, int y, uint8_t ink)
{
    int width = 1, height = 1;
    while (may_cover(cutter, x + width, y, 1, 1))
        width++;
    while (may_cover(cutter, x, y + height, width, 1))
        height++;
    for (int row = y; row < y + height; row++)
        for (int col = x; col < x + width; col++)
            if (sprite_pixel(cutter->sprite, col, row) == ink)
                cutter->covered[row * cutter->sprite->width + col] = true;
    return (SpritePatch){(uint8_t)x, (uint8_t)y, (uint8_t)width, (uint8_t)height, ink};
}

static uint8_t commonest_ink(const Cutter *cutter)
{
    uint8_t commonest = 0;
    for (int ink = 1; ink < INK_COUNT; ink++)
        if (cutter->waiting[ink] > cutter->waiting[commonest])
            commonest = (uint8_t)ink;
    return commonest;
}

void sprite_cut_patches(Arena *arena, Sprite *sprite)
{
    int area = sprite->width * sprite->height, count = 0;
    SpritePatch *patches = arena_allocate(arena, (size_t)area, sizeof *patches);
    Cutter cutter = {.sprite = sprite, .covered = allocate((size_t)area, sizeof(bool))};
    for (int i = 0; i < area; i++)
        cutter.waiting[sprite->pixels[i]] += sprite->pixels[i] != 0;

    for (uint8_t ink = commonest_ink(&cutter); ink; ink = commonest_ink(&cutter)) {
        for (int i = 0; i < area; i++)
            if (sprite->pixels[i] == ink && !cutter.covered[i])
                patches[count++] = grow_patch(&cutter, i % sprite->width, i / sprite->width, ink);
        cutter.waiting[ink] = 0;
    }
    free(cutter.covered);
    sprite->patches = patches;
    sprite->patch_count = count;
}
