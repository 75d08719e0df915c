// Cells are taken from front to back, so that those behind an opaque one are never looked at.
#include "render/bins.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { EMPTY_HASH = 1, CLUSTER = 16 };

Bins *bins_new(Grid grid)
{
    Bins *bins = allocate(1, sizeof *bins);
    bins->grid = grid;
    bins->bands = allocate((size_t)grid.band_count, sizeof(Band));
    bins->entry_capacity = 2 * FRAME_MAX_CELLS;
    bins->entries = allocate(bins->entry_capacity, sizeof(BinEntry));
    while (grid.band_count > 32 << bins->band_shift)
        bins->band_shift++;
    return bins;
}

void bins_free(Bins *bins)
{
    free(bins->entries);
    free(bins->bands);
    free(bins);
}

static inline uint64_t mix(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 32;
}

static inline uint64_t pair(uint32_t high, uint32_t low)
{
    return (uint64_t)high << 32 | low;
}

static inline uint32_t halves(int high, int low)
{
    return (uint32_t)high << 16 | (uint16_t)low;
}

static inline uint64_t look_of_glyph(const Placed *cell)
{
    uint64_t edges, look = mix(EMPTY_HASH, pair(cell->ink, cell->paper));
    memcpy(&edges, cell, sizeof edges);
    return mix(mix(look, edges), pair(cell->mask->key, halves(cell->mask_x, cell->mask_y)));
}

static inline void hash_tiles(Band *band, Bits tiles, uint64_t look)
{
    do {
        uint64_t *hash = &band->hashes[lowest_bit(tiles)];
        *hash = mix(*hash, look);
    } while (tiles &= tiles - 1);
}

// An edge counts only in its own tile, so a sliding rectangle changes just the tiles at its ends.
static inline void hash_rectangle(const Grid *grid, Band *band, Bits tiles, Box part, Colour colour)
{
    int first = part.left >> grid->tile_shift, last = (part.right - 1) >> grid->tile_shift;
    band->hashes[first] += (tiles >> first & 1) * (uint64_t)part.left;
    band->hashes[last] += (tiles >> last & 1) * (uint64_t)part.right << 16;
    hash_tiles(band, tiles, mix(EMPTY_HASH, pair(colour, halves(part.top, part.bottom))));
}

static inline void list_cell(Bins *bins, Band *band, Bits tiles, int cell)
{
    if (bins->entry_count + BAND_BINS > bins->entry_capacity) {
        bins->entry_capacity *= 2;
        bins->entries = reallocate(bins->entries, bins->entry_capacity, sizeof(BinEntry));
    }
    unsigned bin = (unsigned)lowest_bit(tiles) / BIN_TILES;
    for (tiles >>= bin * BIN_TILES; tiles; tiles >>= BIN_TILES, bin++) {
        bins->entries[bins->entry_count] =
            (BinEntry){band->first[bin], (uint16_t)cell, (uint8_t)tiles};
        band->first[bin] = bins->entry_count++;
    }
}

// Cells are narrower than tiles, so it takes a wall of them to hide one.
static inline void cover(const Grid *grid, Band *band, int left, int right)
{
    bool touches = left <= band->wall_right && right >= band->wall_left;
    band->wall_left = touches ? min(left, band->wall_left) : left;
    band->wall_right = touches ? max(right, band->wall_right) : right;
    int first = (band->wall_left + (1 << grid->tile_shift) - 1) >> grid->tile_shift;
    int end = band->wall_right >> grid->tile_shift;
    if (first < end)
        band->open &= ~bits_between(first, end);
}

static inline void add_cell(Bins *bins, const Grid *grid, int number, Box shown, int first_band)
{
    const Placed *cell = &bins->cells[number];
    uint64_t look = cell->mask ? look_of_glyph(cell) : 0;
    Bits touched = grid_tiles_between(grid, shown.left, shown.right);
    int last_band = grid_band_at(grid, shown.bottom - 1);
    for (int index = first_band; index <= last_band; index++) {
        Band *band = &bins->bands[index];
        Bits tiles = touched & band->open;
        if (!tiles)
            continue;
        list_cell(bins, band, tiles, number);
        if (cell->mask)
            hash_tiles(band, tiles, look);
        if (cell->paper == NO_COLOUR)
            continue;
        int top = grid_band_top(grid, index), bottom = grid_band_bottom(grid, index);
        Box part = {shown.left, max(shown.top, top), shown.right, min(shown.bottom, bottom)};
        if (!cell->mask)
            hash_rectangle(grid, band, tiles, part, cell->paper);
        if (part.top == top && part.bottom == bottom)
            cover(grid, band, part.left, part.right);
    }
}

// The first band in which `area` touches an open tile, or -1.
static inline int first_open_band(const Bins *bins, const Grid *grid, Box area)
{
    if (box_is_empty(area))
        return -1;
    Bits touched = grid_tiles_between(grid, area.left, area.right);
    int last = grid_band_at(grid, area.bottom - 1);
    for (int band = grid_band_at(grid, area.top); band <= last; band++)
        if (bins->bands[band].open & touched)
            return band;
    return -1;
}

static void sort_cells(Bins *bins, const Projection *layers, unsigned cut, const Cell *cells,
                       int count, GlyphCache *glyphs)
{
    const Grid grid = bins->grid; // copies, which no store can change
    const Projection projection = *layers;
    for (int i = count - 1; i >= 0; i--) {
        const Cell *cell = &cells[i];
        Box whole = project(&projection, cell_box(cell));
        Box shown = box_intersection(whole, projection.clip);
        int band = first_open_band(bins, &grid, shown);
        if (band < 0 || cell_is_clear(cell))
            continue;
        bins->cells[bins->cell_count] = place_cell(cell, whole, shown, cut, glyphs);
        add_cell(bins, &grid, bins->cell_count++, shown, band);
    }
}

// Cells drawn one after another lie close together, so one test can dismiss a cluster of them.
static void sort_clusters(Bins *bins, const Projection *projection, unsigned cut, const Cell *cells,
                          int count, GlyphCache *glyphs)
{
    for (int end = count; end > 0; end -= CLUSTER) {
        int first = max(0, end - CLUSTER);
        Box bounds = project(projection, cells_bounds(cells + first, end - first));
        if (first_open_band(bins, &bins->grid, box_intersection(bounds, projection->clip)) >= 0)
            sort_cells(bins, projection, cut, cells + first, end - first, glyphs);
    }
}

static inline bool reaches_meet(Reach a, Reach b)
{
    return (a.across & b.across) && (a.down & b.down);
}

static inline Reach reach_of(const Bins *bins, Box area)
{
    const Grid *grid = &bins->grid;
    if (box_is_empty(area))
        return (Reach){0, 0};
    int left = area.left >> grid->tile_shift, right = (area.right - 1) >> grid->tile_shift;
    int top = grid_band_at(grid, area.top), bottom = grid_band_at(grid, area.bottom - 1);
    return (Reach){~0U >> (31 - right / 2) & ~0U << left / 2,
                   ~0U >> (31 - (bottom >> bins->band_shift)) & ~0U << (top >> bins->band_shift)};
}

static void measure_layer(Bins *bins, const Frame *frame, int index, const Layout *layout)
{
    const Layer *layer = &frame->layers[index];
    Projection projection = projection_of(layer, layout);
    Reach whole = {0, 0};
    for (int i = layer->first_cell; i < layer->first_cell + layer->cell_count; i++) {
        Reach reach = bins->reaches[i] =
            reach_of(bins, box_intersection(project(&projection, cell_box(&frame->cells[i])),
                                            projection.clip));
        whole = (Reach){whole.across | reach.across, whole.down | reach.down};
    }
    bins->layer_reaches[index] = whole;
    bins->measured[index] = true;
}

// `wanted` has, for each bit of a reach's height, the bits across in which tiles are wanted.
static void sort_settled(Bins *bins, const Frame *frame, int index, GlyphCache *glyphs, Reach all,
                         const uint32_t wanted[32])
{
    const Layer *layer = &frame->layers[index];
    if (!bins->measured[index])
        measure_layer(bins, frame, index, &glyphs->layout);
    if (!reaches_meet(bins->layer_reaches[index], all))
        return;
    Projection projection = projection_of(layer, &glyphs->layout);
    unsigned cut = glyph_cache_cut(glyphs, projection.pitch, projection.rotation);
    for (int i = layer->first_cell + layer->cell_count - 1; i >= layer->first_cell; i--) {
        Reach reach = bins->reaches[i];
        uint32_t down = reach.down & all.down;
        while (down && !(wanted[__builtin_ctz(down)] & reach.across))
            down &= down - 1;
        if (down)
            sort_cells(bins, &projection, cut, &frame->cells[i], 1, glyphs);
    }
}

void bins_sort(Bins *bins, const Frame *frame, GlyphCache *glyphs, const Bits *wanted)
{
    int wanted_count = 0;
    uint32_t across[32] = {0};
    Reach all = {0, 0};
    bins->cell_count = 0;
    bins->entry_count = NO_ENTRY + 1;
    for (int i = 0; i < bins->grid.band_count; i++) {
        Band *band = &bins->bands[i];
        band->open = wanted[i];
        band->wall_left = band->wall_right = 0;
        if (!wanted[i])
            continue;
        memset(band->first, NO_ENTRY, sizeof band->first);
        for (Bits tiles = wanted[i]; tiles; tiles &= tiles - 1, wanted_count++) {
            band->hashes[lowest_bit(tiles)] = EMPTY_HASH;
            across[i >> bins->band_shift] |= 1U << lowest_bit(tiles) / 2;
        }
        all = (Reach){all.across | across[i >> bins->band_shift],
                      all.down | 1U << (i >> bins->band_shift)};
    }
    bool sparse = wanted_count < bins->grid.band_count * BAND_TILES / 4;
    for (int i = frame->layer_count - 1; i >= 0; i--) {
        const Layer *layer = &frame->layers[i];
        bins->measured[i] &= bins->settled[i];
        if (layer->cell_count == 0 || wanted_count == 0)
            continue;
        if (sparse && bins->settled[i]) {
            sort_settled(bins, frame, i, glyphs, all, across);
            continue;
        }
        Projection projection = projection_of(layer, &glyphs->layout);
        (sparse ? sort_clusters : sort_cells)(
            bins, &projection, glyph_cache_cut(glyphs, projection.pitch, projection.rotation),
            frame->cells + layer->first_cell, layer->cell_count, glyphs);
    }
}
