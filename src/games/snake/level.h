// The ground that a snake lives on: a grid of square tiles, each two cells wide.
#pragma once

#include "base/maths.h"
#include "base/memory.h"
#include "base/reader.h"
#include "base/utf8.h"
#include <stdint.h>

enum {
    GRID_COLS = 40,
    GRID_ROWS = 22,
    TILE_COUNT = GRID_COLS * GRID_ROWS,
    NO_TILE = 0, // the top left corner, which is never floor
    MAX_SNAKES = 2,
    MAX_PORTAL_PAIRS = 4,
    MAX_LEVEL_APPLES = 30,
    LEVEL_NAME_COLS = 20,
    FIRST_LENGTH = 5,
    MAX_TRACKS = 8,
    UNREACHED = 0x7f7f, // a number of steps, with both bytes alike for memset
};

typedef enum { EAST, SOUTH, WEST, NORTH, DIRECTION_COUNT } Direction;
typedef enum { OUTSIDE, FLOOR, WALL, WATER, TREE, PORTAL } Ground;
// What may lie on the floor. The second vent fires in turn with the first.
typedef enum {
    PLAIN,
    SAND,
    ICE,
    VENT,
    LATE_VENT,
    SHUT_GATE,
    OPEN_GATE,
    SWITCH,
    TRACK_ACROSS,
    TRACK_DOWN
} Feature;
typedef enum { GARDEN, DESERT, FROST, TEMPLE, VOLCANO, TWILIGHT, THEME_COUNT } LevelTheme;

extern const char *const snake_theme_names[THEME_COUNT + 1]; // ends with NULL

typedef struct {
    int tile;
    Direction heading;
} Start;

typedef struct {
    char name[LEVEL_NAME_COLS * UTF8_MAX + 1];
    LevelTheme theme;
    int apples; // that clear a maze or win a round; 0 in a box
    int apples_flee;
    Rect area; // the map's place in the grid
    int floor_count;
    int start_count;
    Start starts[MAX_SNAKES];         // from left to right
    int portals[MAX_PORTAL_PAIRS][2]; // NO_TILE for an unused pair
    int track_count;
    Start tracks[MAX_TRACKS]; // where each one's hedgehog sets out
    uint8_t ground[TILE_COUNT], features[TILE_COUNT];
    // The floor that a step reaches, through any portal; NO_TILE if the step is a crash.
    uint16_t next[TILE_COUNT][DIRECTION_COUNT];
} Level;

const void *snake_level_read(TextFile file, Arena *arena, Problems *problems); // a LevelReader
// A walled box around a floor of this size, with one start at its left.
void snake_level_box(Level *level, int cols, int rows);

// Why a level cannot be played, and where. `cause` is NULL if it can.
typedef struct {
    const char *cause;
    int tile;
} Flaw;

// Works out `next` and `floor_count` from the ground, and checks that all floor is of use.
Flaw snake_level_survey(Level *level);

// For each tile, a number of steps from now.
typedef struct {
    int16_t at[TILE_COUNT];
} Times;

// A head, and whether the switches have swapped the gates.
typedef struct {
    uint16_t tile;
    uint8_t heading;
    bool swapped;
    int16_t step;
} Walker;

// A search of the floor, nearest first, by the rules of ice, gates and switches.
typedef struct {
    const Level *level;
    Times arrives;
    uint8_t seen[TILE_COUNT]; // a bit for each heading on ice, and state of the gates
    int next, count;
    Walker queue[TILE_COUNT * 8];
} Walk;

void snake_walk_begin(Walk *walk, const Level *level, Walker first);
int snake_walk_target(const Walk *walk, Walker from, Direction way); // or NO_TILE
void snake_walk_visit(Walk *walk, Walker from, Direction way);       // that target
void snake_walk_everywhere(Walk *walk);

static inline bool gate_is_shut(Feature feature, bool swapped)
{
    return feature == (swapped ? OPEN_GATE : SHUT_GATE);
}
static inline int tile_at(int col, int row)
{
    return row * GRID_COLS + col;
}
static inline int tile_col(int tile)
{
    return tile % GRID_COLS;
}
static inline int tile_row(int tile)
{
    return tile / GRID_COLS;
}
static inline int direction_x(Direction direction)
{
    return (direction == EAST) - (direction == WEST);
}
static inline int direction_y(Direction direction)
{
    return (direction == SOUTH) - (direction == NORTH);
}
static inline Direction turned(Direction direction, int quarters_clockwise)
{
    return (Direction)(((int)direction + DIRECTION_COUNT + quarters_clockwise) % DIRECTION_COUNT);
}
static inline Direction opposite(Direction direction)
{
    return turned(direction, 2);
}
static inline int tile_beside(int tile, Direction direction)
{
    return tile + tile_at(direction_x(direction), direction_y(direction));
}

// The grid has no edge: beyond it is more of the outside.
static inline Ground ground_at(const Level *level, int col, int row)
{
    bool inside = col >= 0 && row >= 0 && col < GRID_COLS && row < GRID_ROWS;
    return inside ? (Ground)level->ground[tile_at(col, row)] : OUTSIDE;
}
