// Joins a level's tiles up, and finds what would make it unfair.
#include "games/snake/level.h"

#include <string.h>

static int other_portal(const Level *level, int tile)
{
    for (int pair = 0; pair < MAX_PORTAL_PAIRS; pair++)
        for (int end = 0; end < 2; end++)
            if (level->portals[pair][end] == tile)
                return level->portals[pair][!end];
    return NO_TILE;
}

static Ground ground_beside(const Level *level, int tile, Direction way)
{
    return ground_at(level, tile_col(tile) + direction_x(way), tile_row(tile) + direction_y(way));
}

static Flaw link_floor(Level *level, int tile)
{
    int exits = 0;
    for (Direction way = EAST; way < DIRECTION_COUNT; way++) {
        Ground ground = ground_beside(level, tile, way);
        if (ground == OUTSIDE)
            return (Flaw){"the floor is open to the outside", tile};
        if (ground != FLOOR && ground != PORTAL)
            continue;
        int next = tile_beside(tile, way);
        if (ground == PORTAL) {
            int far_end = other_portal(level, next);
            if (ground_beside(level, far_end, way) != FLOOR)
                return (Flaw){"a snake would leave this portal where there is no floor", far_end};
            next = tile_beside(far_end, way);
        }
        level->next[tile][way] = (uint16_t)next;
        exits++;
    }
    return (Flaw){exits < 2 ? "the floor is a dead end" : NULL, tile};
}

static bool touches_floor(const Level *level, int tile)
{
    for (Direction way = EAST; way < DIRECTION_COUNT; way++)
        if (ground_beside(level, tile, way) == FLOOR)
            return true;
    return false;
}

static Flaw check_starts(const Level *level)
{
    bool taken[TILE_COUNT] = {false};
    for (const Start *start = level->starts; start < level->starts + level->start_count; start++) {
        int tile = start->tile;
        for (int i = 0; i < FIRST_LENGTH; i++) {
            if (level->ground[tile] != FLOOR || taken[tile])
                return (Flaw){"a start needs four free tiles of floor behind it", start->tile};
            taken[tile] = true;
            tile = tile_beside(tile, opposite(start->heading));
        }
        if (level->next[start->tile][start->heading] == NO_TILE)
            return (Flaw){"a start needs floor in front of it", start->tile};
    }
    return (Flaw){0};
}

static void enqueue(Walk *walk, Walker walker)
{
    Feature feature = walk->level->features[walker.tile];
    unsigned state = 1U << (4 * walker.swapped + (feature == ICE ? walker.heading : 0));
    if (walk->seen[walker.tile] & state)
        return;
    if (!walk->seen[walker.tile])
        walk->arrives.at[walker.tile] = walker.step;
    walk->seen[walker.tile] |= (uint8_t)state;
    walk->queue[walk->count++] = walker;
}

void snake_walk_begin(Walk *walk, const Level *level, Walker first)
{
    walk->level = level;
    walk->next = walk->count = 0;
    memset(&walk->arrives, UNREACHED & 0xff, sizeof walk->arrives);
    memset(walk->seen, 0, sizeof walk->seen);
    enqueue(walk, first);
}

int snake_walk_target(const Walk *walk, Walker from, Direction way)
{
    const Level *level = walk->level;
    int tile = level->next[from.tile][way];
    bool slides_past = level->features[from.tile] == ICE && way != from.heading;
    return slides_past || gate_is_shut(level->features[tile], from.swapped) ? NO_TILE : tile;
}

void snake_walk_visit(Walk *walk, Walker from, Direction way)
{
    uint16_t tile = walk->level->next[from.tile][way];
    enqueue(walk,
            (Walker){tile, (uint8_t)way, from.swapped != (walk->level->features[tile] == SWITCH),
                     (int16_t)(from.step + 1)});
}

void snake_walk_everywhere(Walk *walk)
{
    for (; walk->next < walk->count; walk->next++)
        for (Direction way = EAST; way < DIRECTION_COUNT; way++)
            if (snake_walk_target(walk, walk->queue[walk->next], way) != NO_TILE)
                snake_walk_visit(walk, walk->queue[walk->next], way);
}

static Flaw check_reach(const Level *level)
{
    Walk walk;
    snake_walk_begin(
        &walk, level,
        (Walker){(uint16_t)level->starts[0].tile, .heading = (uint8_t)level->starts[0].heading});
    snake_walk_everywhere(&walk);
    for (int tile = 0; tile < TILE_COUNT; tile++)
        if (level->ground[tile] == FLOOR && !walk.seen[tile])
            return (Flaw){"the floor cannot be reached from the start", tile};
    return (Flaw){0};
}

// A track begins where there is none before it.
static Flaw note_track(Level *level, int tile)
{
    Feature feature = level->features[tile];
    Direction along = feature == TRACK_ACROSS ? EAST : SOUTH;
    if (feature < TRACK_ACROSS || level->features[tile_beside(tile, opposite(along))] == feature)
        return (Flaw){0};
    if (level->track_count == MAX_TRACKS)
        return (Flaw){"a map has eight tracks at most", tile};
    level->tracks[level->track_count++] = (Start){tile, along};
    return (Flaw){0};
}

Flaw snake_level_survey(Level *level)
{
    for (int tile = 0; tile < TILE_COUNT; tile++) {
        if (level->ground[tile] == PORTAL && !touches_floor(level, tile))
            return (Flaw){"the portal has no floor beside it", tile};
        if (level->ground[tile] != FLOOR)
            continue;
        level->floor_count++;
        Flaw flaw = link_floor(level, tile);
        flaw = flaw.cause ? flaw : note_track(level, tile);
        if (flaw.cause)
            return flaw;
    }
    Flaw flaw = check_starts(level);
    return flaw.cause ? flaw : check_reach(level);
}

void snake_level_box(Level *level, int cols, int rows)
{
    int left = (GRID_COLS - cols) / 2, top = (GRID_ROWS - rows) / 2;
    *level = (Level){
        .area = {left - 1, top - 1, cols + 2, rows + 2},
        .start_count = 1,
        .starts = {{tile_at(left + FIRST_LENGTH, top + rows / 2), EAST}},
    };
    for (int row = -1; row <= rows; row++) {
        memset(&level->ground[tile_at(left - 1, top + row)], WALL, (size_t)cols + 2);
        if (row >= 0 && row < rows)
            memset(&level->ground[tile_at(left, top + row)], FLOOR, (size_t)cols);
    }
    snake_level_survey(level);
}
