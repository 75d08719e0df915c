#include "render/painter.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "render/changes.h"
#include "render/compose.h"

// Each array has one set of tiles for each band.
struct Painter {
    GlyphCache glyphs;
    Grid grid;
    Bins *bins;
    ComposeBand *compose;
    uint64_t (*hashes)[BAND_TILES]; // of the prepared frame
    Bits *changed;                  // between it and the one before
    Bits *sorted;                   // those whose cells are in the bins
    Bits *stale[PAINTER_BUFFERS];
    bool forgotten;
    Frame frame;
};

static Bits *tile_sets_new(const Grid *grid)
{
    return allocate((size_t)grid->band_count, sizeof(Bits));
}

Painter *painter_new(Fonts *fonts, Layout layout)
{
    Painter *painter = allocate(1, sizeof *painter);
    painter->glyphs.fonts = fonts;
    painter->glyphs.layout = layout;
    painter->grid = grid_of(&layout);
    painter->bins = bins_new(painter->grid);
    painter->compose = compose_fastest();
    painter->hashes = allocate((size_t)painter->grid.band_count, sizeof *painter->hashes);
    painter->changed = tile_sets_new(&painter->grid);
    painter->sorted = tile_sets_new(&painter->grid);
    for (int i = 0; i < PAINTER_BUFFERS; i++)
        painter->stale[i] = tile_sets_new(&painter->grid);
    painter_forget(painter);
    return painter;
}

void painter_free(Painter *painter)
{
    if (!painter)
        return;
    for (int i = 0; i < PAINTER_BUFFERS; i++)
        free(painter->stale[i]);
    free(painter->sorted);
    free(painter->changed);
    free(painter->hashes);
    bins_free(painter->bins);
    glyph_cache_clear(&painter->glyphs);
    free(painter);
}

static void mark_all(const Grid *grid, Bits *tiles)
{
    grid_mark(grid, (Box){0, 0, grid->width, grid->height}, tiles);
}

void painter_forget(Painter *painter)
{
    for (int i = 0; i < PAINTER_BUFFERS; i++)
        mark_all(&painter->grid, painter->stale[i]);
    painter->forgotten = true;
}

static Bits take_hashes(Painter *painter, int band)
{
    const uint64_t *hashes = painter->bins->bands[band].hashes;
    Bits changed = 0;
    for (Bits tiles = painter->sorted[band]; tiles; tiles &= tiles - 1) {
        int tile = lowest_bit(tiles);
        changed |= hashes[tile] != painter->hashes[band][tile] ? tiles & -tiles : 0;
        painter->hashes[band][tile] = hashes[tile];
    }
    return changed;
}

bool painter_prepare(Painter *painter, const Frame *frame)
{
    // Where buffers take turns, the next one also lacks the change before this.
    const Grid *grid = &painter->grid;
    memcpy(painter->sorted, painter->changed, (size_t)grid->band_count * sizeof(Bits));
    if (painter->forgotten)
        mark_all(grid, painter->sorted);
    changes_mark(&painter->frame, frame, &painter->glyphs.layout, grid, painter->sorted,
                 painter->bins->settled);
    glyph_cache_trim(&painter->glyphs);
    bins_sort(painter->bins, frame, &painter->glyphs, painter->sorted);

    bool differs = painter->forgotten;
    painter->forgotten = false;
    for (int band = 0; band < grid->band_count; band++) {
        Bits changed = painter->changed[band] = take_hashes(painter, band);
        for (int i = 0; i < PAINTER_BUFFERS; i++)
            painter->stale[i][band] |= changed;
        differs |= changed != 0;
    }
    return differs;
}

size_t painter_paint(Painter *painter, const Surface *target, int buffer)
{
    int band_count = painter->grid.band_count;
    Bits *stale = painter->stale[buffer], unsorted = 0;
    for (int band = 0; band < band_count; band++)
        unsorted |= stale[band] & ~painter->sorted[band];
    if (unsorted) {
        memcpy(painter->sorted, stale, (size_t)band_count * sizeof(Bits));
        bins_sort(painter->bins, &painter->frame, &painter->glyphs, painter->sorted);
    }

    size_t pixels = 0;
    for (int band = 0; band < band_count; band++) {
        if (stale[band])
            pixels +=
                painter->compose(painter->bins, band, stale[band], &painter->glyphs.layout, target);
        stale[band] = 0;
    }
    compose_finish();
    return pixels * (size_t)target->format.bytes;
}

void painter_compose_by(Painter *painter, ComposeBand *compose)
{
    painter->compose = compose;
}
