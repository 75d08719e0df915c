// The body of a ComposeBand. Whoever includes this defines its name, COMPOSE_BAND, and LANES.
#pragma once

#include "render/compose.h"
#include "render/strip_output.h"

static void compose_run(Strip *strip, const Bins *bins, const Band *band, Bits run)
{
    int bin = lowest_bit(run) / BIN_TILES;
    Bits tiles = run >> bin * BIN_TILES;
    for (uint32_t index = band->first[bin]; index != NO_ENTRY;) {
        BinEntry entry = bins->entries[index];
        if (entry.tiles & tiles)
            strip_add(strip, &bins->cells[entry.cell]);
        index = entry.next;
    }
}

size_t COMPOSE_BAND(const Bins *bins, int band, Bits tiles, const Layout *layout,
                    const Surface *target)
{
    const Grid *grid = &bins->grid;
    Box area = {.top = grid_band_top(grid, band), .bottom = grid_band_bottom(grid, band)};
    Bits scanlines = scanlines_of(layout, area);
    size_t columns = 0;
    Strip strip;
    while (tiles) {
        Bits run = bins_first_run(tiles);
        int end = min(grid->width, (highest_bit(run) + 1) << grid->tile_shift);
        for (area.left = lowest_bit(run) << grid->tile_shift; area.left < end;
             area.left = area.right) {
            area.right = min(end, area.left + STRIP_WIDTH);
            strip_begin(&strip, area, !(run & bins->bands[band].open));
            compose_run(&strip, bins, &bins->bands[band], run);
            strip_write(&strip, scanlines, target);
            columns += (size_t)(area.right - area.left);
        }
        tiles &= ~run;
    }
    return columns * (size_t)(area.bottom - area.top);
}
