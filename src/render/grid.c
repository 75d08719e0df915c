#include "render/grid.h"

enum { CACHE_LINE_SHIFT = 4 }; // 16 pixels

Grid grid_of(const Layout *layout)
{
    Grid grid = {
        .width = layout->buffer_width,
        .height = layout->buffer_height,
        .tile_shift = CACHE_LINE_SHIFT,
        .band_height = layout->wide.pitch.y / SUBPIXELS,
    };
    while (BAND_TILES << grid.tile_shift < grid.width)
        grid.tile_shift++;
    while (grid.band_height > MAX_BAND_HEIGHT)
        grid.band_height /= 2;
    int stage_top =
        rect_rotated(layout->wide.area, layout->width, layout->height, layout->rotation).y;
    grid.top = -wrap(-stage_top, grid.band_height);
    grid.reciprocal = (1U << RECIPROCAL_SHIFT) / (uint32_t)grid.band_height + 1;
    grid.band_count = grid_band_at(&grid, grid.height - 1) + 1;
    for (int tile = 1; tile <= BAND_TILES; tile++)
        grid.tiles_before[tile] = bits_between(0, tile);
    return grid;
}
