#include "render/compose.h"

#include <string.h>

typedef struct {
    Rect tile;
    uint64_t new_rows; // bit N: row N of the tile may differ from the one above
    Colour rows[MAX_TILE_HEIGHT][TILE_WIDTH];
} Band;

static uint64_t bits_between(int first, int end)
{
    return ((uint64_t)1 << end) - ((uint64_t)1 << first);
}

static Rect within_tile(const Placed *cell, Rect tile)
{
    Rect area = {cell->left - tile.x, cell->top - tile.y, cell->right - cell->left,
                 cell->bottom - cell->top};
    return rect_intersection(area, (Rect){0, 0, tile.width, tile.height});
}

static uint64_t new_rows_of(const Placed *cell, Rect tile)
{
    Rect area = within_tile(cell, tile);
    uint64_t rows = (uint64_t)1 << area.y | (uint64_t)1 << (area.y + area.height);
    if (cell->mask)
        rows |= mask_new_rows_from(cell->mask, tile.y + area.y - cell->mask_y) << area.y &
                bits_between(area.y, area.y + area.height);
    return rows;
}

static void fill(Colour *out, int count, Colour colour)
{
    for (int i = 0; i < count; i++)
        out[i] = colour;
}

static void select_ink(Colour *restrict out, const uint8_t *restrict coverage, int count,
                       Colour ink)
{
    for (int i = 0; i < count; i++)
        out[i] = coverage[i] ? ink : out[i];
}

static void blend_ink(Colour *restrict out, const uint8_t *restrict coverage, int count, Colour ink)
{
    for (int i = 0; i < count; i++)
        out[i] = colour_mix(out[i], ink, coverage[i] + (coverage[i] >> 7), 256);
}

static void compose_cell(Band *band, const Placed *cell)
{
    Rect area = within_tile(cell, band->tile);
    for (uint64_t rows = band->new_rows & bits_between(area.y, area.y + area.height); rows;
         rows &= rows - 1) {
        int y = __builtin_ctzll(rows);
        Colour *out = &band->rows[y][area.x];
        if (cell->paper != NO_COLOUR)
            fill(out, area.width, cell->paper);
        if (!cell->mask)
            continue;
        const uint8_t *coverage =
            bitmap_at(&cell->mask->bitmap, band->tile.x + area.x - cell->mask_x,
                      band->tile.y + y - cell->mask_y);
        if (cell->mask->one_bit)
            select_ink(out, coverage, area.width, cell->ink);
        else
            blend_ink(out, coverage, area.width, cell->ink);
    }
}

// The last quarter of each octant row is dimmed. Small screens have real scanlines, and no room.
static bool is_scanline(const Layout *layout, int y)
{
    bool sideways = layout->rotation % 180 != 0;
    int period = sideways ? layout->cell_width / 2 : layout->cell_height / 4;
    return period >= 3 && wrap(y - (sideways ? layout->stage.x : layout->stage.y), period) >=
                              period - max(1, period / 4);
}

static void write_band(const Band *band, const Layout *layout, const Surface *target)
{
    Rect tile = band->tile;
    bool native = pixel_format_is_native(&target->format), was_dim = false;
    Colour dimmed[TILE_WIDTH], converted[TILE_WIDTH];
    const Colour *composed = band->rows[0], *ready = composed;

    for (int y = 0; y < tile.height; y++) {
        bool is_new = band->new_rows >> y & 1;
        bool dim = layout->scanlines && is_scanline(layout, tile.y + y);
        if (is_new || dim != was_dim) {
            ready = composed = is_new ? band->rows[y] : composed;
            if (dim) {
                for (int x = 0; x < tile.width; x++)
                    dimmed[x] = colour_mix(composed[x], BLACK, 1, 4);
                ready = dimmed;
            }
            if (!native) {
                pixel_format_convert(&target->format, ready, tile.width, (uint8_t *)converted);
                ready = converted;
            }
        }
        was_dim = dim;
        memcpy(surface_at(target, tile.x, tile.y + y), ready,
               (size_t)tile.width * (size_t)target->format.bytes);
    }
}

void compose_tile(const Layout *layout, Rect tile, const Placed *const *cells, int count,
                  const Surface *target)
{
    Band band;
    band.tile = tile;
    band.new_rows = 1;
    for (int i = 0; i < count; i++)
        band.new_rows |= new_rows_of(cells[i], tile);
    band.new_rows &= bits_between(0, tile.height);

    for (uint64_t rows = band.new_rows; rows; rows &= rows - 1)
        fill(band.rows[__builtin_ctzll(rows)], TILE_WIDTH, BLACK);
    for (int i = 0; i < count; i++)
        compose_cell(&band, cells[i]);
    write_band(&band, layout, target);
}
