// A piece of a band, composed in the cache. Blocky art repeats most rows, so a row exists only
// once a cell has made it differ from the one above.
#pragma once

#include "render/grid.h"
#include "render/vector.h"

enum {
    STRIP_WIDTH = 512,
    STRIP_PITCH = STRIP_WIDTH + 16, // a last vector may run over
    GROUP = 3,                      // vectors: at 1080p a cell is one group wide, or two
};

typedef struct {
    Box area;
    Bits rows; // those that exist
    _Alignas(64) Colour pixels[MAX_BAND_HEIGHT][STRIP_PITCH];
} Strip;

ALWAYS_INLINE void fill(Colour *out, int width, Pixels colour)
{
    if (width < LANES) {
        store(out, choose(first_lanes(width), colour, load(out)));
        return;
    }
    for (int x = 0; x < width - LANES; x += LANES)
        store(out + x, colour);
    store(out + width - LANES, colour);
}

static inline void strip_begin(Strip *strip, Box area)
{
    strip->area = area;
    strip->rows = 1;
    fill(strip->pixels[0], area.right - area.left, splat(BLACK));
}

static inline void split_rows(Strip *strip, Bits rows)
{
    int width = strip->area.right - strip->area.left;
    for (rows &= ~strip->rows; rows; rows &= rows - 1) {
        int y = lowest_bit(rows);
        const Colour *above = strip->pixels[highest_bit(strip->rows & bits_between(0, y))];
        for (int x = 0; x < width; x += 16)
#pragma GCC unroll 4
            for (int i = 0; i < 16; i += LANES)
                store(strip->pixels[y] + x + i, load(above + x + i));
        strip->rows |= (Bits)1 << y;
    }
}

// Part of a glyph on its way into a strip.
typedef struct {
    Colour *out;             // in the strip's first row
    const uint32_t *weights; // in the mask's first row
    const uint32_t *starts;  // of the mask's rows
    int mask_y;              // the mask's row at the strip's first
    Bits rows;
    Pixels ink, paper;
} Stamp;

// All but `width` is constant wherever this is inlined, which leaves a loop with no branches.
ALWAYS_INLINE void stamp_vectors(const Stamp *stamp, int x, int width, int vectors, bool one_bit,
                                 bool opaque)
{
    Pixels inside = first_lanes(width - x - (vectors - 1) * LANES);
    for (Bits rows = stamp->rows; rows; rows &= rows - 1) {
        int y = lowest_bit(rows);
        Colour *out = stamp->out + y * STRIP_PITCH + x;
        const uint32_t *weights = stamp->weights + stamp->starts[stamp->mask_y + y] + x;
#pragma GCC unroll 3
        for (int i = 0; i < vectors; i++) {
            Pixels weight = load(weights + i * LANES), old = load(out + i * LANES);
            Pixels under = opaque ? stamp->paper : old;
            Pixels mixed =
                one_bit ? choose(weight, stamp->ink, under) : blend(weight, stamp->ink, under);
            store(out + i * LANES, i == vectors - 1 ? choose(inside, mixed, old) : mixed);
        }
    }
}

ALWAYS_INLINE void stamp_columns(const Stamp *stamp, int width, bool one_bit, bool opaque)
{
    int x = 0;
    for (; width - x > (GROUP - 1) * LANES; x += GROUP * LANES)
        stamp_vectors(stamp, x, width, GROUP, one_bit, opaque);
    for (; x < width; x += LANES)
        stamp_vectors(stamp, x, width, 1, one_bit, opaque);
}

ALWAYS_INLINE void stamp_glyph(const Stamp *stamp, int width, bool one_bit, bool opaque)
{
    if (one_bit && opaque)
        stamp_columns(stamp, width, true, true);
    else if (one_bit)
        stamp_columns(stamp, width, true, false);
    else if (opaque)
        stamp_columns(stamp, width, false, true);
    else
        stamp_columns(stamp, width, false, false);
}

static inline void strip_add(Strip *strip, const Placed *cell)
{
    Box area = strip->area;
    Box part = box_intersection((Box){cell->left, cell->top, cell->right, cell->bottom}, area);
    if (part.left >= part.right)
        return;
    const Mask *mask = cell->mask;
    bool opaque = cell->paper != NO_COLOUR;
    int top = part.top - area.top, width = part.right - part.left;
    Bits rows = bits_between(top, part.bottom - area.top), edges = 0;
    if (mask) {
        edges = mask_rows_from(mask->new_rows, part.top - cell->mask_y) << top & rows;
        if (!opaque)
            rows &= mask_rows_from(mask->inked_rows, part.top - cell->mask_y) << top;
    }
    edges |= (rows ^ rows << 1) & bits_between(0, area.bottom - area.top);
    if (edges & ~strip->rows)
        split_rows(strip, edges);
    rows &= strip->rows;

    Colour *out = &strip->pixels[0][part.left - area.left];
    if (mask) {
        Stamp stamp = {out,  mask->weights + (part.left - cell->mask_x),
                       mask->row_starts, area.top - cell->mask_y,
                       rows, splat(RGB(cell->ink)),
                       splat(cell->paper)};
        stamp_glyph(&stamp, width, mask->one_bit, opaque);
        return;
    }
    for (Pixels paper = splat(cell->paper); rows; rows &= rows - 1)
        fill(out + lowest_bit(rows) * STRIP_PITCH, width, paper);
}
