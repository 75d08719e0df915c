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

// The tiles from one to another, inclusive. They are taken a bin at a time, since most cells lie
// within one, and a 32-bit processor is slow with whole sets.
typedef struct {
    unsigned first, last;
} Span;

static inline Span span_of(const Grid *grid, Box area)
{
    return (Span){(unsigned)area.left >> grid->tile_shift,
                  (unsigned)(area.right - 1) >> grid->tile_shift};
}

static inline unsigned open_tiles(const Band *band, Span span, unsigned bin)
{
    unsigned tiles = band->open_in[bin];
    if (bin == span.first / BIN_TILES)
        tiles &= 0xffU << span.first % BIN_TILES;
    if (bin == span.last / BIN_TILES)
        tiles &= (2U << span.last % BIN_TILES) - 1;
    return tiles;
}

// An edge counts only in its own tile, so a sliding rectangle changes just the tiles at its ends.
static inline void hash_ends(Band *band, Span span, Box part)
{
    if (band->open_in[span.first / BIN_TILES] >> span.first % BIN_TILES & 1)
        band->hashes[span.first] += (uint64_t)part.left;
    if (band->open_in[span.last / BIN_TILES] >> span.last % BIN_TILES & 1)
        band->hashes[span.last] += (uint64_t)part.right << 16;
}

static inline void list_cell(Bins *bins, Band *band, Span span, int cell, uint64_t look)
{
    if (bins->entry_count + BAND_BINS > bins->entry_capacity) {
        bins->entry_capacity *= 2;
        bins->entries = reallocate(bins->entries, bins->entry_capacity, sizeof(BinEntry));
    }
    for (unsigned bin = span.first / BIN_TILES; bin <= span.last / BIN_TILES; bin++) {
        unsigned tiles = open_tiles(band, span, bin);
        if (!tiles)
            continue;
        bins->entries[bins->entry_count] =
            (BinEntry){band->first[bin], (uint16_t)cell, (uint8_t)tiles};
        band->first[bin] = bins->entry_count++;
        do {
            uint64_t *hash = &band->hashes[bin * BIN_TILES + (unsigned)__builtin_ctz(tiles)];
            *hash = mix(*hash, look);
        } while (tiles &= tiles - 1);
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

static inline void add_glyph(Bins *bins, const Grid *grid, Box shown, int first_band)
{
    int number = bins->cell_count;
    uint64_t look = look_of_glyph(&bins->cells[number]);
    int last_band = grid_band_at(grid, shown.bottom - 1);
    for (int band = first_band; band <= last_band; band++)
        list_cell(bins, &bins->bands[band], span_of(grid, shown), number, look);
}

static inline void add_rectangle(Bins *bins, const Grid *grid, Box shown, int first_band)
{
    int number = bins->cell_count;
    Span span = span_of(grid, shown);
    Band *band = &bins->bands[first_band];
    for (int top = grid->top + first_band * grid->band_height; top < shown.bottom;
         top += grid->band_height, band++) {
        uint32_t rows = halves(max(shown.top, top), min(shown.bottom, top + grid->band_height));
        hash_ends(band, span, shown);
        list_cell(bins, band, span, number, mix(EMPTY_HASH, pair(bins->cells[number].paper, rows)));
    }
}

static inline void cover_bands(Bins *bins, const Grid *grid, Box shown, int first_band)
{
    int band = first_band + (shown.top > grid_band_top(grid, first_band));
    for (; band < grid->band_count && shown.bottom >= grid_band_bottom(grid, band); band++)
        cover(grid, &bins->bands[band], shown.left, shown.right);
}

// The first band in which `area` touches an open tile, or -1.
static inline int first_open_band(const Bins *bins, const Grid *grid, Box area)
{
    if (box_is_empty(area))
        return -1;
    Span span = span_of(grid, area);
    int last = grid_band_at(grid, area.bottom - 1);
    for (int band = grid_band_at(grid, area.top); band <= last; band++)
        for (unsigned bin = span.first / BIN_TILES; bin <= span.last / BIN_TILES; bin++)
            if (open_tiles(&bins->bands[band], span, bin))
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
        if (cell_is_blank(cell))
            add_rectangle(bins, &grid, shown, band);
        else
            add_glyph(bins, &grid, shown, band);
        if (cell->paper != NO_COLOUR)
            cover_bands(bins, &grid, shown, band);
        bins->cell_count++;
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
