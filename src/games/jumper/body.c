// Moves the hero's body through a level, and stops it at walls, roofs and floors.
#include <stdlib.h>

#include "games/jumper/play.h"

enum {
    LONGEST_STEP = TILE / 2,
    CORNER_PIXELS = 3,
    HARD_LANDING_SPEED = 100,
    CRATE_POINTS = 20,
    DOOR_POINTS = 200,
};

typedef struct {
    bool found;
    int y, mover;
} Floor;

bool jumper_is_solid(const Play *play, Tile tile)
{
    if (tile.kind < KIND_CRUMBLE)
        return tile.kind == KIND_GROUND;
    if (tile.kind == KIND_CRUMBLE)
        return play->timers[tile.slot] < CRUMBLE_TICKS;
    if (tile.kind == KIND_DOOR || tile.kind == KIND_CRATE)
        return !prize_is_gone(play, tile.slot);
    return kind_swaps(tile.kind) && play->solid_blocks & block_bit(tile.kind);
}

bool jumper_fits(const Play *play, Point at)
{
    Rect box = hero_box(at), tiles = tiles_under(box);
    for (int row = tiles.y; row < tiles.y + tiles.height; row++)
        for (int col = tiles.x; col < tiles.x + tiles.width; col++)
            if (jumper_is_solid(play, level_tile(play->level, col, row)))
                return false;
    return box.x >= play->camera.limit && box.x + box.width <= play->camera.reach;
}

// A dash breaks crates, and a key opens a door.
static void force_way(Play *play, Point at, Events *events)
{
    Rect tiles = tiles_under(hero_box(at));
    for (int i = 0; i < tiles.width * tiles.height; i++) {
        int col = tiles.x + i % tiles.width, row = tiles.y + i / tiles.width;
        Tile tile = level_tile(play->level, col, row);
        if (tile.kind == KIND_CRATE && play->hero.dash_left > 0 && prize_take(play, tile.slot)) {
            play->points += CRATE_POINTS;
            event_add(events, EVENT_CRATE, tile_foot(col, row));
        } else if (tile.kind == KIND_DOOR && keys_held(play) > 0 && prize_take(play, tile.slot)) {
            play->doors_opened++;
            play->points += DOOR_POINTS;
            event_add_points(events, EVENT_DOOR, tile_foot(col, row), DOOR_POINTS);
        }
    }
}

// Goes to `at`, or as few pixels to one side of it as will clear a corner.
static bool slip_to(Play *play, Point at, Point aside)
{
    for (int pixels = 1; pixels <= CORNER_PIXELS; pixels++) {
        Point beside = {at.x + PIXELS(aside.x * pixels), at.y + PIXELS(aside.y * pixels)};
        if (jumper_fits(play, beside)) {
            play->hero.at = beside;
            return true;
        }
    }
    return false;
}

static bool step_across(Play *play, int step, Events *events)
{
    Hero *hero = &play->hero;
    Point next = {hero->at.x + step, hero->at.y};
    if (!jumper_fits(play, next))
        force_way(play, next, events);
    if (jumper_fits(play, next)) {
        hero->at = next;
        return true;
    }
    bool dashing = hero->dash_left > 0;
    if ((dashing || hero->dy > 0) && slip_to(play, next, (Point){0, -1}))
        return true;
    if (dashing && slip_to(play, next, (Point){0, 1}))
        return true;
    for (step /= 2; step != 0; step /= 2)
        while (jumper_fits(play, (Point){hero->at.x + step, hero->at.y}))
            hero->at.x += step;
    return false;
}

bool jumper_move_across(Play *play, int distance, Events *events)
{
    while (distance != 0) {
        int step = clamp(distance, -LONGEST_STEP, LONGEST_STEP);
        if (!step_across(play, step, events))
            return false;
        distance -= step;
    }
    return true;
}

static void rise(Play *play, Events *events)
{
    Hero *hero = &play->hero;
    for (int left = -hero->dy; left > 0; left -= LONGEST_STEP) {
        Point next = {hero->at.x, hero->at.y - min(left, LONGEST_STEP)};
        if (jumper_fits(play, next)) {
            hero->at = next;
        } else if (!(hero->dx >= 0 && slip_to(play, next, (Point){1, 0})) &&
                   !(hero->dx <= 0 && slip_to(play, next, (Point){-1, 0}))) {
            hero->at.y = tile_of(hero->at.y - HERO_HEIGHT) * TILE + HERO_HEIGHT;
            hero->dy = 0;
            event_add(events, EVENT_BUMP, (Point){hero->at.x, hero->at.y - HERO_HEIGHT});
            return;
        }
    }
}

static Floor tile_floor(const Play *play, int distance, bool dropping)
{
    Point at = play->hero.at;
    Rect tiles = tiles_under(hero_box(at));
    for (int row = tile_of(at.y + TILE - 1); row * TILE <= at.y + distance; row++) {
        for (int col = tiles.x; col < tiles.x + tiles.width; col++) {
            Tile tile = level_tile(play->level, col, row);
            if (jumper_is_solid(play, tile) || (tile.kind == KIND_LEDGE && !dropping))
                return (Floor){true, row * TILE, NOT_RIDING};
        }
    }
    return (Floor){0};
}

// The first thing to stand on as the feet move down by `distance`. A rising platform can catch
// feet that are moving up.
static Floor find_floor(const Play *play, int distance, bool dropping)
{
    const int reach = (PLATFORM_WIDTH + HERO_WIDTH) / 2;
    Point at = play->hero.at;
    Floor floor = tile_floor(play, distance, dropping);
    for (int i = 0; i < play->level->mover_count; i++) {
        const Mover *mover = &play->level->movers[i];
        if (mover->kind != KIND_PLATFORM || !mover_may_reach(mover, at.x, reach))
            continue;
        Point top = jumper_mover_at(mover, play->clock);
        if (abs(top.x - at.x) < reach && at.y + distance >= top.y &&
            (!floor.found || top.y < floor.y) &&
            at.y <= max(top.y, jumper_mover_at(mover, play->clock - 1).y) &&
            jumper_fits(play, (Point){at.x, top.y}))
            floor = (Floor){true, top.y, i};
    }
    return floor;
}

bool jumper_floor_within(const Play *play, int distance)
{
    return find_floor(play, distance, false).found;
}

void jumper_ride(Play *play, Events *events)
{
    Hero *hero = &play->hero;
    if (hero->riding == NOT_RIDING)
        return;
    const Mover *mover = &play->level->movers[hero->riding];
    Point before = jumper_mover_at(mover, play->clock - 1);
    Point now = jumper_mover_at(mover, play->clock);
    jumper_move_across(play, now.x - before.x, events);
    Floor floor = tile_floor(play, now.y - hero->at.y, false);
    Point carried = {hero->at.x, floor.found ? floor.y : now.y};
    if (jumper_fits(play, carried))
        hero->at = carried;
}

void jumper_move_upright(Play *play, bool dropping, Events *events)
{
    Hero *hero = &play->hero;
    Floor floor = find_floor(play, hero->dy, dropping);
    if (floor.found) {
        if (!hero->grounded && hero->dy >= HARD_LANDING_SPEED)
            event_add(events, EVENT_LAND, (Point){hero->at.x, floor.y});
        hero->at.y = floor.y;
        hero->dy = 0;
    } else if (hero->dy < 0) {
        rise(play, events);
    } else {
        hero->at.y += hero->dy;
    }
    hero->grounded = floor.found;
    hero->riding = floor.found ? floor.mover : NOT_RIDING;
}
