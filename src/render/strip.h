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
    int used; // columns that hold anything yet
    // For a row that exists, the next that does; otherwise 0.
    uint8_t next[MAX_BAND_HEIGHT + 1];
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
    uint8_t height = (uint8_t)(area.bottom - area.top);
    memset(strip->next, 0, sizeof strip->next);
    strip->next[0] = strip->next[height] = height;
    strip->used = covered ? 0 : area.right - area.left;
    if (!covered)
        fill(strip->pixels[0], strip->used, splat(BLACK));
}

static void copy_row(Strip *strip, int above, int y)
{
    strip->next[y] = strip->next[above];
    strip->next[above] = (uint8_t)y;
    const Line *from = (const Line *)strip->pixels[above];
    for (Line *to = (Line *)strip->pixels[y], *end = (Line *)(strip->pixels[y] + strip->used);
         to < end;)
        *to++ = *from++;
}

ALWAYS_INLINE void split_at(Strip *strip, int y)
{
    if (strip->next[y])
        return;
    int above = y - 1;
    while (!strip->next[above])
        above--;
    copy_row(strip, above, y);
}

// Part of a glyph on its way into a strip.
typedef struct {
    Strip *strip;
    Box part; // within the strip
    const MaskRow *rows;
    Point shift; // from the strip to the mask
    Pixels ink, paper;
} Stamp;

typedef struct {
    bool one_bit, opaque;
} Finish;

ALWAYS_INLINE Pixels inked(const Stamp *stamp, Pixels weights, Pixels old, Finish finish)
{
    Pixels under = finish.opaque ? stamp->paper : old;
    return finish.one_bit ? choose(weights, stamp->ink, under) : blend(weights, stamp->ink, under);
}

// The last vector may overlap the one before, so it is worked out first. One alone may run over.
ALWAYS_INLINE void stamp_row(const Stamp *stamp, Colour *out, const uint32_t *weights, int width,
                             int vectors, Finish finish)
{
    if (vectors == 1) {
        Pixels old = load(out);
        store(out, choose(first_lanes(width), inked(stamp, load(weights), old, finish), old));
        return;
    }
    Pixels last = inked(stamp, load(weights + width - LANES), load(out + width - LANES), finish);
#pragma GCC unroll 5
    for (int x = 0; x < (vectors - 1) * LANES; x += LANES)
        store(out + x, inked(stamp, load(weights + x), load(out + x), finish));
    store(out + width - LANES, last);
}

ALWAYS_INLINE void stamp_group(const Stamp *stamp, int x, int vectors, Finish finish)
{
    Strip *strip = stamp->strip;
    int width = min(stamp->part.right - x, vectors * LANES);
    for (int y = stamp->part.top, end; y < stamp->part.bottom; y = end) {
        const MaskRow *run = &stamp->rows[y + stamp->shift.y];
        const uint32_t *weights = run->weights + x + stamp->shift.x;
        // Blocky art goes a run at a time. A smooth letter's runs are too short for that to pay.
        end = min(finish.one_bit ? stamp->part.bottom : strip->next[y], y + run->length);
        if (finish.one_bit)
            split_at(strip, end);
        else if (end < strip->next[y])
            copy_row(strip, y, end);
        if (!finish.opaque && !run->inked)
            continue;
        do
            stamp_row(stamp, &strip->pixels[y][x], weights, width, vectors, finish);
        while (finish.one_bit && (y = strip->next[y]) < end);
    }
}

ALWAYS_INLINE void stamp_columns(const Stamp *stamp, Finish finish)
{
    int x = stamp->part.left, right = stamp->part.right;
    for (; HAS_VECTORS && right - x > (WIDE_GROUP - 1) * LANES; x += WIDE_GROUP * LANES)
        stamp_group(stamp, x, WIDE_GROUP, finish);
    for (; right - x > LANES; x += 2 * LANES)
        stamp_group(stamp, x, 2, finish);
    if (x < right)
        stamp_group(stamp, x, 1, finish);
}

// With its finish as a constant, each inner loop has no branches.
ALWAYS_INLINE void stamp_glyph(const Stamp *stamp, Finish finish)
{
    if (finish.one_bit && finish.opaque)
        stamp_columns(stamp, (Finish){true, true});
    else if (finish.one_bit)
        stamp_columns(stamp, (Finish){true, false});
    else if (finish.opaque)
        stamp_columns(stamp, (Finish){false, true});
    else
        stamp_columns(stamp, (Finish){false, false});
}

static inline void strip_add(Strip *strip, const Placed *cell)
{
    Box area = strip->area;
    Box part = box_intersection((Box){cell->left, cell->top, cell->right, cell->bottom}, area);
    if (part.left >= part.right)
        return;
    part = (Box){part.left - area.left, part.top - area.top, part.right - area.left,
                 part.bottom - area.top};
    split_at(strip, part.top);
    split_at(strip, part.bottom);
    if (cell->mask) {
        Stamp stamp = {strip,
                       part,
                       cell->mask->rows,
                       {area.left - cell->mask_x, area.top - cell->mask_y},
                       splat(RGB(cell->ink)),
                       splat(cell->paper)};
        stamp_glyph(&stamp, (Finish){cell->mask->one_bit, cell->paper != NO_COLOUR});
    } else {
        Pixels paper = splat(cell->paper);
        for (int y = part.top; y < part.bottom; y = strip->next[y])
            fill(&strip->pixels[y][part.left], part.right - part.left, paper);
    }
    strip->used = max(strip->used, part.right);
}
