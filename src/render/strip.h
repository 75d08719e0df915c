// A piece of a band, composed in the cache. Blocky art repeats most rows, so a row exists only
// once a cell has made it differ from the one above.
#pragma once

#include "render/grid.h"
#include "render/vector.h"

enum {
    STRIP_WIDTH = 256,
    STRIP_PITCH = STRIP_WIDTH + 16, // a last vector may run over
    GROUP = 3,                      // vectors: at 1080p a cell is one group wide, or two
};

typedef struct {
    Box area;
    Bits rows; // those that exist
    int used;  // columns that hold anything yet
    _Alignas(64) Colour pixels[MAX_BAND_HEIGHT][STRIP_PITCH];
} Strip;

ALWAYS_INLINE void fill(Colour *out, int width, Pixels colour)
{
    if (width < LANES) {
        store(out, choose(first_lanes(width), colour, load(out)));
        return;
    }
    Colour *last = out + width - LANES;
    for (; out + 3 * LANES < last; out += 4 * LANES)
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++)
            store(out + i * LANES, colour);
    for (; out < last; out += LANES)
        store(out, colour);
    store(last, colour);
}

// It is `covered` if opaque cells will leave none of its background.
static inline void strip_begin(Strip *strip, Box area, bool covered)
{
    strip->area = area;
    strip->rows = 1;
    strip->used = covered ? 0 : area.right - area.left;
    if (!covered)
        fill(strip->pixels[0], strip->used, splat(BLACK));
}

static inline void split_rows(Strip *strip, Bits rows)
{
    int width = strip->used;
    for (rows &= ~strip->rows; rows; rows &= rows - 1) {
        int y = lowest_bit(rows);
        const Colour *above = strip->pixels[highest_bit(strip->rows & bits_between(0, y))];
        for (int x = 0; x < width; x += 4 * LANES)
#pragma GCC unroll 4
            for (int i = 0; i < 4 * LANES; i += LANES)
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

ALWAYS_INLINE Pixels inked(const Stamp *stamp, Pixels weights, Pixels old, bool one_bit,
                           bool opaque)
{
    Pixels under = opaque ? stamp->paper : old;
    return one_bit ? choose(weights, stamp->ink, under) : blend(weights, stamp->ink, under);
}

// The last vector may overlap the one before, so all are worked out before any is stored.
ALWAYS_INLINE void stamp_group(const Stamp *stamp, int x, int width, bool one_bit, bool opaque)
{
    const int places[GROUP] = {0, LANES, min(width - x, GROUP * LANES) - LANES};
    for (Bits rows = stamp->rows; rows; rows &= rows - 1) {
        int y = lowest_bit(rows);
        Colour *out = stamp->out + x + y * STRIP_PITCH;
        const uint32_t *weights = stamp->weights + x + stamp->starts[stamp->mask_y + y];
        Pixels group[GROUP];
#pragma GCC unroll 3
        for (int i = 0; i < GROUP; i++)
            group[i] =
                inked(stamp, load(weights + places[i]), load(out + places[i]), one_bit, opaque);
#pragma GCC unroll 3
        for (int i = 0; i < GROUP; i++)
            store(out + places[i], group[i]);
    }
}

ALWAYS_INLINE void stamp_vector(const Stamp *stamp, int x, int width, bool one_bit, bool opaque)
{
    Pixels inside = first_lanes(width - x);
    for (Bits rows = stamp->rows; rows; rows &= rows - 1) {
        int y = lowest_bit(rows);
        Colour *out = stamp->out + x + y * STRIP_PITCH;
        Pixels weights = load(stamp->weights + x + stamp->starts[stamp->mask_y + y]),
               old = load(out);
        store(out, choose(inside, inked(stamp, weights, old, one_bit, opaque), old));
    }
}

ALWAYS_INLINE void stamp_columns(const Stamp *stamp, int width, bool one_bit, bool opaque)
{
    int x = 0;
    for (; width - x >= (GROUP - 1) * LANES; x += GROUP * LANES)
        stamp_group(stamp, x, width, one_bit, opaque);
    for (; x < width; x += LANES)
        stamp_vector(stamp, x, width, one_bit, opaque);
}

// With its two choices as constants, each inner loop has no branches.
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
    strip->used = max(strip->used, part.right - area.left);

    Colour *out = &strip->pixels[0][part.left - area.left];
    if (mask) {
        Stamp stamp = {out,
                       mask->weights + (part.left - cell->mask_x),
                       mask->row_starts,
                       area.top - cell->mask_y,
                       rows,
                       splat(RGB(cell->ink)),
                       splat(cell->paper)};
        stamp_glyph(&stamp, width, mask->one_bit, opaque);
        return;
    }
    for (Pixels paper = splat(cell->paper); rows; rows &= rows - 1)
        fill(out + lowest_bit(rows) * STRIP_PITCH, width, paper);
}
