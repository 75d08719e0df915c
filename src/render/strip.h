// A piece of a band, composed in the cache. Blocky art repeats most rows, so a row exists only
// once a cell has made it differ from the one above.
#pragma once

#include "render/grid.h"
#include "render/vector.h"

enum {
    STRIP_WIDTH = 256,
    STRIP_PITCH = STRIP_WIDTH + 16, // a last vector may run over
    WIDE_GROUP = 24 / LANES,        // vectors, which hold a cell at 1080p
};

typedef struct {
    Box area;
    int used;  // columns that have any paper yet
    Bits rows; // that exist
    // For a row that exists, the next that does; otherwise 0.
    uint8_t next[MAX_BAND_HEIGHT + 1];
    _Alignas(64) Colour pixels[MAX_BAND_HEIGHT][STRIP_PITCH];
} Strip;

ALWAYS_INLINE void split_at(Strip *strip, int y)
{
    if (strip->next[y])
        return;
    int above = highest_bit(strip->rows << (63 - y)) - (63 - y);
    strip->rows |= (Bits)1 << y;
    strip->next[y] = strip->next[above];
    strip->next[above] = (uint8_t)y;
    const Line *from = (const Line *)strip->pixels[above];
    for (Line *to = (Line *)strip->pixels[y], *end = (Line *)(strip->pixels[y] + strip->used);
         to < end;)
        copy_line(to++, from++);
}

// Two or three stores, which overlap as they must, fill any width from one's to their sum.
ALWAYS_INLINE void fill_narrow(Strip *strip, Box part, Pixels colour, int size, int stores)
{
    ptrdiff_t last = part.right - part.left - size;
    int y = part.top;
    do {
        Colour *out = &strip->pixels[y][part.left];
        store_many(out, size, colour);
        if (stores == 3)
            store_many(out + (last >> 1), size, colour);
        store_many(out + last, size, colour);
    } while ((y = strip->next[y]) < part.bottom);
}

ALWAYS_INLINE void fill_wide(Strip *strip, Box part, Pixels colour)
{
    int y = part.top;
    do {
        Colour *out = &strip->pixels[y][part.left], *last = &strip->pixels[y][part.right - 16];
        do
            store_many(out, 16, colour);
        while ((out += 16) < last);
        store_many(last, 16, colour);
    } while ((y = strip->next[y]) < part.bottom);
}

ALWAYS_INLINE void fill(Strip *strip, Box part, Pixels colour)
{
    split_at(strip, part.top);
    split_at(strip, part.bottom);
    int width = part.right - part.left;
    if (width > 24)
        fill_wide(strip, part, colour);
    else if (width > 8)
        fill_narrow(strip, part, colour, 8, 3);
    else if (width >= 4)
        fill_narrow(strip, part, colour, 4, 2);
    else
        fill_narrow(strip, part, colour, 1, 3);
}

// It is `covered` if opaque cells will leave none of its background.
static inline void strip_begin(Strip *strip, Box area, bool covered)
{
    strip->area = area;
    uint8_t height = (uint8_t)(area.bottom - area.top);
    memset(strip->next, 0, sizeof strip->next);
    strip->next[0] = strip->next[height] = height;
    strip->rows = 1;
    strip->used = covered ? 0 : area.right - area.left;
    for (int x = 0; x < strip->used; x += 16)
        store_many(&strip->pixels[0][x], 16, splat(BLACK));
}

// Part of a smooth glyph on its way into a strip.
typedef struct {
    Strip *strip;
    Box part; // within the strip
    const MaskRow *rows;
    Point corner; // of the mask
    Pixels ink, paper;
} Stamp;

ALWAYS_INLINE Pixels inked(const Stamp *stamp, Pixels weights, Pixels old, bool opaque)
{
    return blend(weights, stamp->ink, opaque ? stamp->paper : old);
}

// The last vector may overlap the one before, so it is worked out first. One alone may run over.
ALWAYS_INLINE void stamp_row(const Stamp *stamp, Colour *out, const uint32_t *weights, int width,
                             int vectors, bool opaque)
{
    if (vectors == 1) {
        Pixels old = load(out);
        store(out, choose(first_lanes(width), inked(stamp, load(weights), old, opaque), old));
        return;
    }
    Pixels last = inked(stamp, load(weights + width - LANES), load(out + width - LANES), opaque);
#pragma GCC unroll 5
    for (int x = 0; x < (vectors - 1) * LANES; x += LANES)
        store(out + x, inked(stamp, load(weights + x), load(out + x), opaque));
    store(out + width - LANES, last);
}

ALWAYS_INLINE void stamp_group(const Stamp *stamp, int x, int vectors, bool opaque)
{
    Strip *strip = stamp->strip;
    int width = min(stamp->part.right - x, vectors * LANES);
    for (int y = stamp->part.top; y < stamp->part.bottom; y = strip->next[y])
        stamp_row(stamp, &strip->pixels[y][x],
                  stamp->rows[y - stamp->corner.y].weights + (x - stamp->corner.x), width, vectors,
                  opaque);
}

ALWAYS_INLINE void stamp_columns(const Stamp *stamp, bool opaque)
{
    int x = stamp->part.left, right = stamp->part.right;
    for (; HAS_VECTORS && right - x > (WIDE_GROUP - 1) * LANES; x += WIDE_GROUP * LANES)
        stamp_group(stamp, x, WIDE_GROUP, opaque);
    for (; right - x > LANES; x += 2 * LANES)
        stamp_group(stamp, x, 2, opaque);
    if (x < right)
        stamp_group(stamp, x, 1, opaque);
}

__attribute__((noinline)) static void stamp_glyph(Strip *strip, const Placed *cell, Box part,
                                                  Point corner)
{
    Stamp stamp = {
        strip, part, cell->mask->rows, corner, splat(RGB(cell->ink)), splat(cell->paper)};
    split_at(strip, part.top);
    split_at(strip, part.bottom);
    Bits runs = stamp.rows[part.top - corner.y].runs << part.top & bits_between(0, part.bottom);
    for (Bits missing = runs & ~strip->rows; missing; missing &= missing - 1)
        split_at(strip, lowest_bit(missing));
    if (cell->paper == NO_COLOUR) {
        stamp_columns(&stamp, false);
    } else {
        stamp_columns(&stamp, true);
        strip->used = max(strip->used, part.right);
    }
}

ALWAYS_INLINE void strip_add(Strip *strip, const Placed *cell)
{
    Box area = strip->area;
    Box part = {max(cell->left - area.left, 0), max(cell->top - area.top, 0),
                min(cell->right, area.right) - area.left,
                min(cell->bottom, area.bottom) - area.top};
    Point corner = {cell->mask_x - area.left, cell->mask_y - area.top};
    const Mask *mask = cell->mask;
    if (part.left >= part.right)
        return;
    if (mask && mask->rows) {
        stamp_glyph(strip, cell, part, corner);
        return;
    }
    if (cell->paper != NO_COLOUR) {
        fill(strip, part, splat(cell->paper));
        strip->used = max(strip->used, part.right);
    }
    if (!mask)
        return;
    Pixels ink = splat(RGB(cell->ink));
    for (const Patch *patch = mask->patches, *end = patch + mask->patch_count; patch < end;
         patch++) {
        Box shown = box_intersection(part, patch_at(*patch, corner));
        if (!box_is_empty(shown))
            fill(strip, shown, ink);
    }
}
