// Cells are taken from front to back, so that those behind an opaque one are never looked at.
#include "render/bins.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

Bins *bins_new(Grid grid)
{
    Bins *bins = allocate(1, sizeof *bins);
    bins->grid = grid;
    bins->bands = allocate((size_t)grid.band_count, sizeof(Band));
    for (int i = 0; i < grid.band_count; i++)
        bins->bands[i] = (Band){.top = grid_band_top(&grid, i), grid_band_bottom(&grid, i)};
    bins->entry_capacity = 2 * FRAME_MAX_CELLS;
    bins->entries = allocate(bins->entry_capacity, sizeof(BinEntry));
    return bins;
}

void bins_free(Bins *bins)
{
    free(bins->entries);
    free(bins->bands);
    free(bins);
}

static inline uint64_t look_of_glyph(const Placed *cell)
{
    uint32_t corner;
    uint64_t edges;
    memcpy(&edges, &cell->left, sizeof edges);
    memcpy(&corner, &cell->mask_x, sizeof corner);
    return mix(mix(mix(cell->mask->look, edges), pair(cell->ink, cell->paper)), corner);
}

// Looks are well mixed already, so a small factor is enough to make their order count.
ALWAYS_INLINE void list_in_word(Bins *bins, Band *band, unsigned long tiles, unsigned first_tile,
                                int cell, uint64_t look)
{
    for (unsigned long rest = tiles; rest; rest &= rest - 1) {
        uint64_t *hash = &band->hashes[first_tile + (unsigned)__builtin_ctzl(rest)];
        *hash = *hash * 3 + look;
    }
    while (tiles) {
        unsigned start = (unsigned)__builtin_ctzl(tiles) / BIN_TILES * BIN_TILES;
        uint32_t *first = &band->first[(first_tile + start) / BIN_TILES];
        bins->entries[bins->entry_count] =
            (BinEntry){*first, (uint16_t)cell, (uint8_t)(tiles >> start)};
        *first = bins->entry_count++;
        tiles &= ~0xffUL << start;
    }
}

ALWAYS_INLINE void list_cell(Bins *bins, Band *band, Bits tiles, int cell, uint64_t look)
{
    list_in_word(bins, band, (unsigned long)tiles, 0, cell, look);
    if (sizeof(long) < sizeof tiles)
        list_in_word(bins, band, (unsigned long)(tiles >> 32), 32, cell, look);
}

// Cells are narrower than tiles, so it takes a wall of them to hide one.
ALWAYS_INLINE void cover(Band *band, Box area, const Grid *grid)
{
    int tile_shift = grid->tile_shift;
    if (area.top > band->top || area.bottom < band->bottom)
        return;
    bool touches = area.left <= band->wall_right && area.right >= band->wall_left;
    band->wall_left = touches ? min(area.left, band->wall_left) : area.left;
    band->wall_right = touches ? max(area.right, band->wall_right) : area.right;
    int first = (band->wall_left + (1 << tile_shift) - 1) >> tile_shift;
    int end = band->wall_right >> tile_shift;
    if (first < end)
        band->open &= ~(grid->tiles_before[end] ^ grid->tiles_before[first]);
}

static inline void add_glyph(Bins *bins, Band *band, Bits tiles, Box shown, int number)
{
    const Placed *cell = &bins->cells[number];
    uint64_t look = look_of_glyph(cell);
    do {
        list_cell(bins, band, band->open & tiles, number, look);
        if (cell->paper != NO_COLOUR)
            cover(band, shown, &bins->grid);
    } while (band++->bottom < shown.bottom);
}

// An edge counts only in its own tiles, so a sliding rectangle changes just those at its ends.
static inline void add_rectangle(Bins *bins, Band *band, Bits tiles, Box shown, int number)
{
    int first = lowest_bit(tiles), last = highest_bit(tiles);
    uint64_t paper = mix(1, bins->cells[number].paper);
    uint64_t left = mix(paper, pair(1, (uint32_t)shown.left)),
             right = mix(paper, pair(2, (uint32_t)shown.right));
    do {
        Bits open = band->open & tiles;
        if (!open)
            continue;
        band->hashes[first] += open >> first & 1 ? left : 0;
        band->hashes[last] += open >> last & 1 ? right : 0;
        int rows = max(shown.top, band->top) << 16 | min(shown.bottom, band->bottom);
        list_cell(bins, band, open, number, mix(paper, (uint32_t)rows));
        cover(band, shown, &bins->grid);
    } while (band++->bottom < shown.bottom);
}

// For the entries of one more cell, even if it fills the screen.
static inline void make_room(Bins *bins)
{
    if (bins->entry_count + (uint32_t)bins->grid.band_count * BAND_BINS <= bins->entry_capacity)
        return;
    bins->entry_capacity *= 2;
    bins->entries = reallocate(bins->entries, bins->entry_capacity, sizeof(BinEntry));
}

static void sort_cells(Bins *bins, const Projection *projection, unsigned cut, const Cell *cells,
                       int count, GlyphCache *glyphs)
{
    for (const Cell *cell = cells + count; cell-- > cells;) {
        Box shown = project(projection, cell_box(cell));
        Placed *placed = &bins->cells[bins->cell_count];
        placed->mask = NULL;
        if (!cell_is_blank(cell))
            shown = place_glyph(placed, cell, shown, cut, glyphs);
        else if (cell->paper == NO_COLOUR)
            continue;
        shown = box_intersection(shown, projection->clip);
        if (box_is_empty(shown))
            continue;
        Bits tiles = grid_tiles_between(&bins->grid, shown.left, shown.right);
        Band *band = &bins->bands[grid_band_at(&bins->grid, shown.top)];
        while (!(band->open & tiles) && band->bottom < shown.bottom)
            band++;
        if (!(band->open & tiles))
            continue;
        make_room(bins);
        place_cell(placed, cell, shown);
        if (placed->mask)
            add_glyph(bins, band, tiles, shown, bins->cell_count++);
        else
            add_rectangle(bins, band, tiles, shown, bins->cell_count++);
    }
}

static Reach reach_of(const Grid *grid, const Projection *projection, const Cell *cells, int count)
{
    Box area = box_intersection(project(projection, cells_bounds(cells, count)), projection->clip);
    if (box_is_empty(area))
        return (Reach){0, 0, 0};
    return (Reach){grid_tiles_between(grid, area.left, area.right), grid_band_at(grid, area.top),
                   grid_band_at(grid, area.bottom - 1)};
}

static bool is_open(const Bins *bins, const Reach *reach)
{
    Bits open = 0;
    for (int band = reach->first_band; band <= reach->last_band; band++)
        open |= bins->bands[band].open;
    return open & reach->tiles;
}

static void sort_layer(Bins *bins, const Frame *frame, int index, GlyphCache *glyphs,
                       bool by_clusters)
{
    const Layer *layer = &frame->layers[index];
    const Cell *cells = frame->cells + layer->first_cell;
    Projection projection = projection_of(layer, &glyphs->layout);
    unsigned cut = glyph_cache_cut(glyphs, projection.pitch, projection.rotation);
    if (!by_clusters) {
        sort_cells(bins, &projection, cut, cells, layer->cell_count, glyphs);
        return;
    }
    Reach *reach = &bins->reaches[layer->first_cell / CLUSTER + index];
    for (int end = layer->cell_count; end > 0; end -= CLUSTER, reach++) {
        int count = min(end, CLUSTER);
        if (!bins->measured[index])
            *reach = reach_of(&bins->grid, &projection, cells + end - count, count);
        if (is_open(bins, reach))
            sort_cells(bins, &projection, cut, cells + end - count, count, glyphs);
    }
    bins->measured[index] = true;
}

void bins_sort(Bins *bins, const Frame *frame, GlyphCache *glyphs, const Bits *wanted)
{
    int wanted_count = 0;
    bins->cell_count = 0;
    bins->entry_count = NO_ENTRY + 1;
    for (int i = 0; i < bins->grid.band_count; i++) {
        Band *band = &bins->bands[i];
        band->open = wanted[i];
        band->wall_left = band->wall_right = 0;
        if (!wanted[i])
            continue;
        memset(band->first, NO_ENTRY, sizeof band->first);
        memset(band->hashes, 0, sizeof band->hashes);
        wanted_count += __builtin_popcountll(wanted[i]);
    }
    bool sparse = wanted_count < bins->grid.band_count * BAND_TILES / 4;
    for (int i = frame->layer_count - 1; i >= 0; i--) {
        bins->measured[i] &= bins->settled[i];
        if (frame->layers[i].cell_count > 0 && wanted_count > 0)
            sort_layer(bins, frame, i, glyphs, sparse || bins->settled[i]);
    }
}
