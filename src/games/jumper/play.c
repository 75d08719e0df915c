// One tick of a level: the world moves, then the hero, and he meets whatever he has reached.
#include "games/jumper/play.h"

enum {
    COIN_POINTS = 10,
    KEY_POINTS = 100,
    CARROT_POINTS = 500,
    RESCUE_SPEED = 460,
    EASY_BUBBLES = 3,
    SPIKE_HEIGHT = PIXELS(3),
    SPIKE_WIDTH = PIXELS(5),
    SPRING_HEIGHT = PIXELS(3),
};

static void refill_bubbles(Play *play)
{
    play->bubbles = play->difficulty == EASY ? EASY_BUBBLES : 0;
}

static unsigned blocks_due(const Play *play)
{
    return block_bit(play->azure ? KIND_AZURE : KIND_AMBER) |
           block_bit(play->clock / BEAT_TICKS % 2 ? KIND_TOCK : KIND_TICK);
}

void jumper_play_start(Play *play, const Level *level, Difficulty difficulty)
{
    *play = (Play){.level = level, .difficulty = difficulty};
    jumper_play_respawn(play);
}

void jumper_play_respawn(Play *play)
{
    play->outcome = OUTCOME_NONE;
    play->clock = 0;
    play->hero = (Hero){.at = play->level->flags[play->flag].foot,
                        .facing = 1,
                        .grounded = true,
                        .riding = NOT_RIDING};
    hero_refill(&play->hero);
    refill_bubbles(play);
    for (int i = 0; i < MAX_TIMERS; i++)
        play->timers[i] = 0;
    play->azure = false;
    play->solid_blocks = blocks_due(play);
    play->shot_count = 0;
    jumper_foes_reset(play);
    jumper_boss_reset(play);
    jumper_camera_reset(play);
}

static void collect(Play *play, Tile tile, Point foot, Events *events)
{
    if (!prize_take(play, tile.slot))
        return;
    if (tile.kind == KIND_COIN) {
        play->coins++;
        play->points += COIN_POINTS;
        event_add(events, EVENT_COIN, foot);
    } else if (tile.kind == KIND_KEY) {
        play->keys_found++;
        play->points += KEY_POINTS;
        event_add(events, EVENT_KEY, foot);
    } else {
        play->carrots++;
        play->points += CARROT_POINTS;
        event_add(events, EVENT_CARROT, foot);
    }
}

static void touch_tile(Play *play, Tile tile, Point foot, Events *events)
{
    Hero *hero = &play->hero;
    Rect body = hero_box(hero->at);
    Point roof = {foot.x, foot.y - TILE + SPIKE_HEIGHT};
    switch (tile.kind) {
    case KIND_COIN:
    case KIND_KEY:
    case KIND_CARROT:
        collect(play, tile, foot, events);
        break;
    case KIND_SPIKES:
    case KIND_ROOF_SPIKES:
        if (rect_overlaps(
                body, box_on(tile.kind == KIND_SPIKES ? foot : roof, SPIKE_WIDTH, SPIKE_HEIGHT)))
            jumper_hurt(play, events);
        break;
    case KIND_SPRING:
        if (hero->dy >= 0 && rect_overlaps(body, box_on(foot, TILE, SPRING_HEIGHT))) {
            hero_refill(hero);
            jumper_hero_launch(hero, SPRING_SPEED, true);
            event_add(events, EVENT_SPRING, foot);
        }
        break;
    case KIND_GEM:
        if (play->timers[tile.slot] == 0 && (!hero->air_jump || hero->dashes < AIR_DASHES)) {
            play->timers[tile.slot] = 1;
            hero_refill(hero);
            event_add(events, EVENT_GEM, foot);
        }
        break;
    case KIND_CRUMBLE: // it cannot come back while he is in its place
        play->timers[tile.slot] = (uint8_t)min(play->timers[tile.slot], RETURN_TICKS - 2);
        break;
    default:
        break;
    }
}

static void touch_tiles(Play *play, Events *events)
{
    Rect tiles = tiles_under(hero_box(play->hero.at));
    for (int col = tiles.x; col < tiles.x + tiles.width; col++) {
        int below = tiles.y + tiles.height;
        for (int row = tiles.y; row < below; row++)
            touch_tile(play, level_tile(play->level, col, row), tile_foot(col, row), events);

        Tile floor = level_tile(play->level, col, below);
        if (floor.kind == KIND_CRUMBLE && play->hero.grounded && play->hero.at.y == below * TILE &&
            play->timers[floor.slot] == 0) {
            play->timers[floor.slot] = 1;
            event_add(events, EVENT_CRUMBLE, tile_foot(col, below));
        }
    }
}

// Where there is no going back, a flag past a key that he has missed would trap him.
static bool has_left_a_key(const Play *play, int x)
{
    const Level *level = play->level;
    if (level->camera == CAMERA_FREE || play->keys_found == level->counts[KIND_KEY])
        return false;
    for (int row = 0; row < level->rows; row++) {
        for (int col = 0; col < tile_of(x); col++) {
            Tile tile = level->tiles[row * level->cols + col];
            if (tile.kind == KIND_KEY && !prize_is_gone(play, tile.slot))
                return true;
        }
    }
    return false;
}

static void pass_flags(Play *play, Events *events)
{
    for (int i = 1; i < play->level->flag_count && play->difficulty != HARD; i++) {
        const Flag *flag = &play->level->flags[i];
        if (i != play->flag &&
            rect_overlaps(hero_box(play->hero.at), box_on(flag->foot, 2, flag->reach)) &&
            !has_left_a_key(play, flag->foot.x)) {
            play->flag = i;
            refill_bubbles(play);
            event_add(events, EVENT_FLAG, flag->foot);
        }
    }
}

static unsigned blocks_in(const Level *level, Rect box)
{
    Rect tiles = tiles_under(box);
    unsigned blocks = 0;
    for (int i = 0; i < tiles.width * tiles.height; i++) {
        Kind kind = level_tile(level, tiles.x + i % tiles.width, tiles.y + i / tiles.width).kind;
        blocks |= kind_swaps(kind) ? block_bit(kind) : 0;
    }
    return blocks;
}

// Blocks wait to turn solid until nobody is inside one of their kind.
static void swap_blocks(Play *play, Events *events)
{
    const Level *level = play->level;
    unsigned due = blocks_due(play);
    if (due == play->solid_blocks)
        return;
    unsigned occupied = blocks_in(level, hero_box(play->hero.at));
    if (play->racing)
        occupied |= blocks_in(level, hero_box(play->rival.at));
    play->solid_blocks = due & (play->solid_blocks | ~occupied);
    Rect view = {play->camera.at.x, play->camera.at.y, STAGE_WIDTH, STAGE_HEIGHT};
    if (play->clock % BEAT_TICKS == 0 && level->counts[KIND_TICK] + level->counts[KIND_TOCK] > 0 &&
        blocks_in(level, view) & (block_bit(KIND_TICK) | block_bit(KIND_TOCK)))
        event_add(events, EVENT_BEAT, play->hero.at);
}

void jumper_world_tick(Play *play, Events *events)
{
    play->clock++;
    for (int i = 0; i < play->level->timer_count; i++)
        if (play->timers[i] > 0 && ++play->timers[i] == RETURN_TICKS)
            play->timers[i] = 0;
    swap_blocks(play, events);
    jumper_foes_tick(play, events);
    jumper_boss_tick(play, events);
    jumper_shots_tick(play, events);
}

void jumper_take_turn(Play *play, Pad pad, Events *events)
{
    const Level *level = play->level;
    Hero *hero = &play->hero;
    int feet_before = hero->at.y;
    jumper_hero_tick(play, pad, events);
    touch_tiles(play, events);
    jumper_meet_foes(play, feet_before, events);
    jumper_meet_boss(play, feet_before, events);
    jumper_meet_shots(play, events);
    pass_flags(play, events);

    if (hero->at.y > level->rows * TILE + HERO_HEIGHT / 2 && hero->dy > 0)
        jumper_harm(play, RESCUE_SPEED, events);
    if (camera_rule(play) == CAMERA_SCROLLING && play->camera.at.x > 0 &&
        hero->at.x < play->camera.at.x + STORM_WIDTH)
        jumper_hurt(play, events);
    if (rect_overlaps(hero_box(hero->at), box_on(level->exit, TILE / 2, 2 * TILE)) &&
        !boss_bars_exit(play))
        jumper_finish(play, OUTCOME_CLEARED, EVENT_EXIT, events);
    if (hero->crouched == RECALL_TICKS)
        jumper_finish(play, OUTCOME_RECALLED, EVENT_RECALL, events);
}

void jumper_play_tick(Play *play, Pad pad, Events *events)
{
    jumper_world_tick(play, events);
    jumper_take_turn(play, pad, events);
    jumper_camera_tick(play);
}
