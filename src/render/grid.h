// The buffer, cut into bands as tall as a cell, and each band into at most 64 tiles. A set of a
// band's tiles is then one word, and so is the set of its scanlines.
#pragma once

#include "render/placement.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))

typedef uint64_t Bits;

enum { BAND_TILES = 64, MAX_BAND_HEIGHT = 63 };

typedef struct {
    int width, height;
    int tile_shift; // a tile is 1 << tile_shift pixels wide
    int band_height, band_count;
    int top;             // bands follow the stage's rows, so the first starts above the buffer
    uint32_t reciprocal; // of band_height: the first Pis have no instruction to divide
    Bits tiles_before[BAND_TILES + 1]; // and 32 bits shift a whole set slowly
} Grid;

Grid grid_of(const Layout *layout);

// Bits `first` to `end` - 1, where end is from 1 to 64.
static inline Bits bits_between(int first, int end)
{
    return ~(Bits)0 >> (64 - end) & ~(Bits)0 << first;
}

// On 32 bits, GCC would call a function for all 64.
static inline int lowest_bit(Bits bits)
{
    if (sizeof(long) == sizeof bits)
        return __builtin_ctzll(bits);
    return (uint32_t)bits ? __builtin_ctz((uint32_t)bits)
                          : 32 + __builtin_ctz((uint32_t)(bits >> 32));
}

static inline int highest_bit(Bits bits)
{
    return 63 - __builtin_clzll(bits);
}

enum { RECIPROCAL_SHIFT = 24 };

static inline int grid_band_at(const Grid *grid, int y)
{
    return (int)((uint64_t)(uint32_t)(y - grid->top) * grid->reciprocal >> RECIPROCAL_SHIFT);
}

static inline int grid_band_top(const Grid *grid, int band)
{
    return max(0, grid->top + band * grid->band_height);
}

static inline int grid_band_bottom(const Grid *grid, int band)
{
    return min(grid->height, grid->top + (band + 1) * grid->band_height);
}

static inline Bits grid_tiles_between(const Grid *grid, int left, int right)
{
    return grid->tiles_before[((right - 1) >> grid->tile_shift) + 1] ^
           grid->tiles_before[left >> grid->tile_shift];
}

// Adds the tiles that `area` touches to `tiles`, which has a set for each band.
static inline void grid_mark(const Grid *grid, Box area, Bits *tiles)
{
    if (box_is_empty(area))
        return;
    Bits touched = grid_tiles_between(grid, area.left, area.right);
    int last = grid_band_at(grid, area.bottom - 1);
    for (int band = grid_band_at(grid, area.top); band <= last; band++)
        tiles[band] |= touched;
}
