// One tick of a level: the hero moves, and then meets whatever he has reached.
#include "games/jumper/play.h"

enum {
    COIN_POINTS = 10,
    KEY_POINTS = 100,
    FOE_POINTS = 100,
    CARROT_POINTS = 500,
    STOMP_SPEED = 290,
    RESCUE_SPEED = 460,
    GRACE_TICKS = 90,
    EASY_BUBBLES = 3,
    FOE_SIZE = PIXELS(6),
    SPIKE_HEIGHT = PIXELS(3),
    SPIKE_WIDTH = PIXELS(5),
    SPRING_HEIGHT = PIXELS(3),
};

static void refill_bubbles(Play *play)
{
    play->bubbles = play->difficulty == EASY ? EASY_BUBBLES : 0;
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
    jumper_camera_reset(play);
}

static void finish(Play *play, Outcome outcome, EventKind event, Events *events)
{
    if (play->outcome != OUTCOME_NONE)
        return;
    play->outcome = outcome;
    event_add(events, event, play->hero.at);
}

// A bubble throws him clear in place of losing a life.
static void harm(Play *play, int rescue_speed, Events *events)
{
    Hero *hero = &play->hero;
    if (play->bubbles == 0) {
        finish(play, OUTCOME_DEAD, EVENT_DEATH, events);
        return;
    }
    play->bubbles--;
    hero->grace = GRACE_TICKS;
    hero_refill(hero);
    jumper_hero_launch(hero, rescue_speed, true);
    event_add(events, EVENT_RESCUE, hero->at);
}

static void hurt(Play *play, Events *events)
{
    if (play->hero.grace == 0)
        harm(play, STOMP_SPEED, events);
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
            hurt(play, events);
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

// A beetle is gone for good. A bat may be a stepping stone, so it comes back, but pays only once.
static void defeat(Play *play, const Mover *foe, Point at, Events *events)
{
    bool first = prize_take(play, foe->prize);
    play->points += first ? FOE_POINTS : 0;
    if (foe->kind == KIND_BAT)
        play->timers[foe->timer] = 1;
    event_add(events, first ? EVENT_STOMP : EVENT_BOUNCE, at);
}

static void meet_foe(Play *play, const Mover *foe, int feet_before, Events *events)
{
    Hero *hero = &play->hero;
    Point at = jumper_mover_at(foe, play->clock);
    bool soft = foe->kind == KIND_BEETLE || foe->kind == KIND_BAT;
    bool from_above = feet_before <= at.y - FOE_SIZE / 3 && hero->at.y > feet_before;
    // A foe is a wider target than it is a danger.
    int width = soft && from_above ? 2 * FOE_SIZE : FOE_SIZE;
    if (!rect_overlaps(hero_box(hero->at), box_on(at, width, FOE_SIZE)))
        return;
    if (soft && (hero->dash_left > 0 || feet_before <= at.y - FOE_SIZE / 3)) {
        defeat(play, foe, at, events);
        if (hero->dash_left == 0) {
            hero_refill(hero);
            jumper_hero_launch(hero, STOMP_SPEED, false);
        }
    } else {
        hurt(play, events);
    }
}

// Where there is no going back, a flag past a key that he has missed would trap him.
static bool has_left_a_key(const Play *play, int x)
{
    const Level *level = play->level;
    if (level->camera == CAMERA_FREE || play->keys_found == level->key_count)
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

void jumper_play_tick(Play *play, Pad pad, Events *events)
{
    const Level *level = play->level;
    Hero *hero = &play->hero;
    play->clock++;
    for (int i = 0; i < level->timer_count; i++)
        if (play->timers[i] > 0 && ++play->timers[i] == RETURN_TICKS)
            play->timers[i] = 0;

    int feet_before = hero->at.y;
    jumper_hero_tick(play, pad, events);
    touch_tiles(play, events);
    for (const Mover *foe = level->movers; foe < level->movers + level->mover_count; foe++)
        if (foe->kind != KIND_PLATFORM && mover_may_reach(foe, hero->at.x, 2 * TILE) &&
            mover_is_present(play, foe))
            meet_foe(play, foe, feet_before, events);
    pass_flags(play, events);

    if (hero->at.y > level->rows * TILE + HERO_HEIGHT / 2 && hero->dy > 0)
        harm(play, RESCUE_SPEED, events);
    if (rect_overlaps(hero_box(hero->at), box_on(level->exit, TILE / 2, 2 * TILE)))
        finish(play, OUTCOME_CLEARED, EVENT_EXIT, events);
    if (hero->crouched == RECALL_TICKS)
        finish(play, OUTCOME_RECALLED, EVENT_RECALL, events);
    jumper_camera_tick(play);
}
