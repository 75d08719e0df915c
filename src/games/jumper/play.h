// One level in play: all that the rules need and nothing that is only drawn, so that the bot and
// the route search can copy it and try things. Speeds are positions a tick.
#pragma once

#include "engine/game.h"
#include "games/jumper/level.h"

enum {
    HERO_WIDTH = PIXELS(6),
    HERO_HEIGHT = PIXELS(10),
    RUN_SPEED = 144,
    SPRING_SPEED = 416,
    AIR_DASHES = 2,
    DASH_TICKS = 9,
    CRUMBLE_TICKS = 28, // from the first step until the block falls
    RETURN_TICKS = 170, // until a block, a gem or a bat is back
    RETURN_DISTANCE = 14 * TILE,
    RECALL_TICKS = 90,
    NOT_RIDING = -1,
    MAX_EVENTS = 16,
};

// Each is also a sound cue.
typedef enum {
    EVENT_JUMP,
    EVENT_AIR_JUMP,
    EVENT_DASH,
    EVENT_LAND,
    EVENT_STEP,
    EVENT_BUMP,
    EVENT_SPRING,
    EVENT_COIN,
    EVENT_CARROT,
    EVENT_GEM,
    EVENT_KEY,
    EVENT_DOOR,
    EVENT_CRATE,
    EVENT_CRUMBLE,
    EVENT_STOMP,
    EVENT_BOUNCE,
    EVENT_FLAG,
    EVENT_RESCUE,
    EVENT_DEATH,
    EVENT_RECALL,
    EVENT_RESPAWN,
    EVENT_HURRY,
    EVENT_TIME_UP,
    EVENT_EXIT,
    EVENT_TALLY,
    EVENT_EXTRA_LIFE,
    EVENT_WORLD,
    EVENT_ENDING,
    EVENT_FIREWORK,
    EVENT_COUNT,
} EventKind;

typedef struct {
    EventKind kind;
    Point at;
} Event;

// What happened in one tick.
typedef struct {
    Cues cues;
    int count;
    Event items[MAX_EVENTS];
} Events;

typedef struct {
    Point at; // the middle of his feet
    int dx, dy, facing;
    int riding; // a mover
    bool grounded, air_jump;
    bool launched; // he rises to the top whether or not the button is held
    int dashes;
    int coyote, jump_buffer, dash_buffer, dash_left, dash_wait, grace; // ticks left
    int crouched;                                                      // ticks so far
} Hero;

typedef struct {
    Point at; // the top left of the stage
    int focus, lead, floor;
    int limit; // the hero cannot go left of this
} Camera;

typedef enum { OUTCOME_NONE, OUTCOME_DEAD, OUTCOME_RECALLED, OUTCOME_CLEARED } Outcome;

typedef struct {
    const Level *level;
    Difficulty difficulty;
    Outcome outcome;
    int clock; // ticks since the hero last appeared
    Hero hero;
    Camera camera;
    int flag, bubbles;
    int points, coins, carrots, keys_found, doors_opened;
    uint32_t gone[MAX_PRIZES / 32];
    uint8_t timers[MAX_TIMERS]; // 0, or ticks since it was touched
} Play;

void jumper_play_start(Play *play, const Level *level, Difficulty difficulty);
void jumper_play_respawn(Play *play); // at the flag; what was collected stays gone
void jumper_play_tick(Play *play, Pad pad, Events *events);

void jumper_hero_tick(Play *play, Pad pad, Events *events);
void jumper_hero_launch(Hero *hero, int speed, bool to_the_top);

// The hero's body against the level. Each move stops at what blocks it, however long it is.
bool jumper_is_solid(const Play *play, Tile tile);
bool jumper_fits(const Play *play, Point at);
bool jumper_floor_within(const Play *play, int distance);
void jumper_ride(Play *play, Events *events);
bool jumper_move_across(Play *play, int distance, Events *events); // false if blocked
void jumper_move_upright(Play *play, bool dropping, Events *events);

void jumper_camera_reset(Play *play);
void jumper_camera_tick(Play *play);

static inline Rect hero_box(Point at)
{
    return box_on(at, HERO_WIDTH, HERO_HEIGHT);
}

static inline void hero_refill(Hero *hero)
{
    hero->air_jump = true;
    hero->dashes = AIR_DASHES;
}

static inline bool prize_is_gone(const Play *play, int prize)
{
    return play->gone[prize / 32] >> prize % 32 & 1;
}

// False if it had already gone.
static inline bool prize_take(Play *play, int prize)
{
    bool there = !prize_is_gone(play, prize);
    play->gone[prize / 32] |= 1U << prize % 32;
    return there;
}

static inline int keys_held(const Play *play)
{
    return play->keys_found - play->doors_opened;
}

static inline bool mover_is_present(const Play *play, const Mover *mover)
{
    if (mover->kind == KIND_BAT)
        return play->timers[mover->timer] == 0;
    return mover->kind != KIND_BEETLE || !prize_is_gone(play, mover->prize);
}

// A quick test that spares working out where most movers are.
static inline bool mover_may_reach(const Mover *mover, int x, int margin)
{
    return x > min(mover->from.x, mover->to.x) - margin &&
           x < max(mover->from.x, mover->to.x) + margin;
}

static inline void event_add(Events *events, EventKind kind, Point at)
{
    events->cues |= CUE(kind);
    if (events->count < MAX_EVENTS)
        events->items[events->count++] = (Event){kind, at};
}
