// Sorts cells into the tiles that they show in, and hashes what each tile shows.
#pragma once

#include "render/grid.h"

// Neighbouring tiles share a list of cells, and are composed together.
enum { BIN_TILES = 8, BAND_BINS = BAND_TILES / BIN_TILES, NO_ENTRY = 0 };

typedef struct {
    uint32_t next;
    uint16_t cell;
    uint8_t tiles; // of its bin, in which the cell shows
} BinEntry;

typedef struct {
    int top, bottom;
    Bits open;                 // tiles that no cell so far has covered
    int wall_left, wall_right; // the latest row of opaque cells that touch one another
    uint32_t first[BAND_BINS]; // each bin's entries run from back to front
    uint64_t hashes[BAND_TILES];
} Band;

// Cells drawn one after another lie close together, so one test can dismiss a cluster of them.
enum { CLUSTER = 4 };

typedef struct {
    Bits tiles;
    int first_band, last_band;
} Reach;

typedef struct {
    Grid grid;
    // A layer that has settled keeps its clusters' reaches.
    bool settled[FRAME_MAX_LAYERS], measured[FRAME_MAX_LAYERS];
    Reach reaches[FRAME_MAX_CELLS / CLUSTER + FRAME_MAX_LAYERS];
    Band *bands;
    BinEntry *entries;
    uint32_t entry_count, entry_capacity;
    int cell_count;
    Placed cells[FRAME_MAX_CELLS];
} Bins;

Bins *bins_new(Grid grid);
void bins_free(Bins *bins);

// `wanted` is a set of tiles for each band. Only those get entries and hashes.
void bins_sort(Bins *bins, const Frame *frame, GlyphCache *glyphs, const Bits *wanted);

// The lowest run of tiles that lies within one bin.
static inline Bits bins_first_run(Bits tiles)
{
    int bin_start = lowest_bit(tiles) / BIN_TILES * BIN_TILES;
    return tiles & ~(tiles + (tiles & -tiles)) & bits_between(bin_start, bin_start + BIN_TILES);
}
