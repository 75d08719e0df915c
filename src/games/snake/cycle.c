// Fills a box. The body always lies in the order of one cycle through every tile, so the next tile
// of the cycle is free, or is the tail, which leaves. A shortcut that passes neither the tail nor
// the apple keeps that order.
#include "games/snake/brain.h"

// Skipped tiles are out of reach until the tail has passed them, so late shortcuts cost steps.
enum { SHORTCUTS_UNTIL_PERCENT = 50 };

// The cycle sweeps the rows from the top, even ones rightwards, and returns up the left column.
static int place_in_cycle(const Level *level, int tile)
{
    int col = tile_col(tile) - level->area.x - 1, row = tile_row(tile) - level->area.y - 1;
    int sweep = level->area.width - 3;
    if (col == 0)
        return level->floor_count - 1 - row;
    return row * sweep + (row % 2 == 0 ? col - 1 : sweep - col);
}

static int steps_along(const Level *level, int from, int to)
{
    return wrap(place_in_cycle(level, to) - place_in_cycle(level, from), level->floor_count);
}

Direction snake_follow_cycle(const Field *field)
{
    const Level *level = field->level;
    const Snake *snake = &field->snakes[0];
    int head = head_tile(snake), limit = 1;
    if (snake->length * 100 < level->floor_count * SHORTCUTS_UNTIL_PERCENT)
        limit =
            min(steps_along(level, head, field->apple), steps_along(level, head, tail_tile(snake)));

    Direction best = heading_of(snake);
    int longest = 0;
    for (Direction way = EAST; way < DIRECTION_COUNT; way++) {
        int next = level->next[head][way];
        int leap = next == NO_TILE ? 0 : steps_along(level, head, next);
        if (leap > longest && leap <= limit) {
            longest = leap;
            best = way;
        }
    }
    return best;
}
