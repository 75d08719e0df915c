// Snakes and food on a level, a step at a time. It knows nothing of ticks, scores or lives.
#pragma once

#include "base/random.h"
#include "games/snake/steering.h"

enum { RING_SIZE = 1024, BONUS_STEPS = 70 };
enum { VENT_PERIOD = 36, VENT_STEPS = 11, PATROL_STEPS = 2, FLIGHT_STEPS = 3 };
_Static_assert((int)RING_SIZE > (int)TILE_COUNT, "the ring holds any snake, and the tile it left");

typedef enum { MEAL_NONE, MEAL_APPLE, MEAL_BONUS } Meal;

typedef struct {
    uint16_t tile;
    uint8_t heading; // the Direction in which the head came in
    uint8_t meal;    // what it ate here
} Segment;

typedef struct {
    Segment ring[RING_SIZE];
    unsigned head; // counts up for ever
    int length;
    int growth;      // steps for which the tail has still to wait
    bool tail_moved; // in the last step
    bool crashed;
    bool sliding; // on ice, where a turn must wait
    Steering steering;
} Snake;

typedef struct {
    int tile, last_tile;
    Direction heading;
} Hedgehog;

// The field keeps its own time, in steps of a snake that does not hurry.
typedef struct {
    const Level *level;
    Random random;
    int apple_growth;
    int snake_count;
    Snake snakes[MAX_SNAKES];
    bool taken[TILE_COUNT]; // by a snake
    int steps;
    int apple, apple_step; // its tile, or NO_TILE if there is no room; and when it appeared
    int bonus, bonus_left; // its tile or NO_TILE; and the steps until it goes
    int last_apple;        // where it fled from, in the last step; or NO_TILE
    Hedgehog hedgehogs[MAX_TRACKS];
    bool gates_swapped;
    int closed_rings; // from the outside of the map
} Field;

// 0 is the head. `length` is the tile that the tail left last.
static inline Segment segment_at(const Snake *snake, int index)
{
    return snake->ring[(snake->head - (unsigned)index) % RING_SIZE];
}
static inline int head_tile(const Snake *snake)
{
    return segment_at(snake, 0).tile;
}
static inline int tail_tile(const Snake *snake)
{
    return segment_at(snake, snake->length - 1).tile;
}
static inline Direction heading_of(const Snake *snake)
{
    return (Direction)segment_at(snake, 0).heading;
}
static inline Direction next_heading_of(const Snake *snake)
{
    return snake->sliding ? heading_of(snake)
                          : snake_next_heading(&snake->steering, heading_of(snake));
}

// Whether the head came to this segment through a portal.
static inline bool is_jump(const Snake *snake, int index)
{
    Segment segment = segment_at(snake, index);
    return tile_beside(segment_at(snake, index + 1).tile, segment.heading) != segment.tile;
}

// Lays a snake on each start, the first on the last if `swapped`, and an apple.
// `random` and `apple_growth` are the caller's to set, and are kept.
void snake_field_reset(Field *field, const Level *level, bool swapped);
void snake_field_add_bonus(Field *field);

bool snake_would_crash(const Field *field, int index, unsigned movers);
// Moves one tile each snake whose bit is set. If any crashes, none moves, and it gives false.
bool snake_field_move(Field *field, unsigned movers);
void snake_field_shed(Field *field, int index); // a tile of its tail
void snake_field_age(Field *field);             // by a step
void snake_field_close_ring(Field *field);

int snake_ring_of(const Level *level, int tile);    // 0 at the edge of the map
int snake_vent_phase(const Field *field, int tile); // it fires from 0 to VENT_STEPS; -1 if none
int snake_steps_to_apple(const Field *field, int index); // if no snake were in the way
