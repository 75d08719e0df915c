// The well: a grid of tiles, counted from the bottom left.
#pragma once

#include "base/maths.h"

enum {
    WELL_COLS = 10,
    WELL_DEPTH = 20, // up to the rim
    WELL_SHOWN = 22, // pieces enter in the two rows above it
    WELL_ROWS = 28,  // with room for them to turn there
    FULL_ROW = (1 << WELL_COLS) - 1,
};

// What a tile holds, or what is dealt.
typedef enum {
    NOTHING,
    PIECE_I,
    PIECE_O,
    PIECE_T,
    PIECE_S,
    PIECE_Z,
    PIECE_J,
    PIECE_L,
    ITEM_SATELLITE,
    ITEM_BIRD, // as a tile, a block that the bird laid
    ITEM_WEIGHT,
    ITEM_BOMB,
    ITEM_FORKLIFT,
    GARBAGE,
    KIND_COUNT,
} Kind;

enum { PIECE_KINDS = 7, ITEM_KINDS = 5 };

static inline bool kind_is_item(Kind kind)
{
    return kind >= ITEM_SATELLITE && kind <= ITEM_FORKLIFT;
}

typedef uint32_t RowSet; // bit N stands for row N

typedef struct {
    uint16_t rows[WELL_ROWS]; // bit N is set where column N has a tile
    uint8_t tiles[WELL_ROWS][WELL_COLS];
} Well;

bool well_is_solid(const Well *well, int x, int y); // the walls and floor are
void well_set(Well *well, int x, int y, Kind kind);
int well_height(const Well *well);
RowSet well_full_rows(const Well *well);

// What stands above moves down.
void well_remove_rows(Well *well, RowSet rows);
// Pushes rows of garbage in from below, each with a gap in one column.
void well_raise(Well *well, int rows, int gap);

static inline int rows_in(RowSet rows)
{
    return __builtin_popcount(rows);
}
