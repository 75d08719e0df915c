// One level in play: all that the rules need and nothing that is only drawn, so that the bot and
// the route search can copy it and try things. Speeds are positions a tick.
#pragma once

#include <stdlib.h>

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
    BEAT_TICKS = 90, // for which tick or tock blocks are solid
    GRACE_TICKS = 90,
    STOMP_SPEED = 290,
    STORM_WIDTH = PIXELS(5), // at the left of a scrolling screen
    BOSS_HITS = 4,
    MAX_SHOTS = 10,
    BOLT_WARNING_TICKS = 54,
    LONG_AGO = 1000, // ticks are not counted past this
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
    EVENT_CHAIN,
    EVENT_SWAP,
    EVENT_BEAT,
    EVENT_NOTICE,
    EVENT_THROW,
    EVENT_SHATTER,
    EVENT_THUNDER,
    EVENT_GUST,
    EVENT_ROAR,
    EVENT_CRASH,
    EVENT_BOSS_HIT,
    EVENT_BOSS_DOWN,
    EVENT_MEDAL,
    EVENT_READY,
    EVENT_GO,
    EVENT_POINT,
    EVENT_COUNT,
} EventKind;

typedef struct {
    EventKind kind;
    Point at;
    int points; // to be shown there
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
    int chain; // foes beaten since he last landed
    int coyote, jump_buffer, dash_buffer, dash_left, dash_wait, grace; // ticks left
    int crouched;                                                      // ticks so far
} Hero;

typedef struct {
    Point at; // the top left of the stage
    int focus, lead, floor;
    int limit, reach; // the hero cannot go left of the one, or right of the other
    int pace;         // across, in the last tick
} Camera;

typedef enum { MOOD_CALM, MOOD_ALERT, MOOD_ATTACKING, MOOD_RESTING } Mood;

typedef struct {
    Point at;
    uint8_t mood, ticks;
    int8_t facing;
} Hunter;

typedef enum { SHOT_ACORN, SHOT_ROCK, SHOT_COG, SHOT_FEATHER, SHOT_BOLT, SHOT_KINDS } ShotKind;

typedef struct {
    Point at; // its middle
    int16_t dx, dy, age;
    uint8_t kind;
    bool from_boss; // nothing shelters him from it
} Shot;

typedef enum {
    ACT_SLEEP,
    ACT_ROAR,
    ACT_GLARE,
    ACT_CHARGE,
    ACT_RAM,
    ACT_LEAP,
    ACT_CRAWL,
    ACT_BOMB,
    ACT_RISE,
    ACT_AIM,
    ACT_SWOOP,
    ACT_FEATHERS,
    ACT_LIGHTNING,
    ACT_GUST,
    ACT_PERCH,
    ACT_DAZED, // only now can it be hit
    ACT_REEL,
    ACT_BEATEN,
    ACT_COUNT,
} Act;

typedef struct {
    Point at, from, to; // its foot, and the ends of its move
    Point mark;         // where it will swoop
    Act act;
    int facing, ticks, step, hits;
    bool fighting; // the screen is held on its arena
} Boss;

typedef enum { OUTCOME_NONE, OUTCOME_DEAD, OUTCOME_RECALLED, OUTCOME_CLEARED } Outcome;

typedef struct {
    const Level *level;
    Difficulty difficulty;
    Outcome outcome;
    int clock; // ticks since the hero last appeared
    Hero hero;
    bool racing;
    Hero rival; // in a race; the two change places, since the rules move `hero`
    Camera camera;
    int flag, bubbles;
    int points, coins, carrots, keys_found, doors_opened;
    uint32_t gone[MAX_PRIZES / 32];
    uint8_t timers[MAX_TIMERS]; // 0, or ticks since it was touched
    bool azure;                 // its turn has come, and amber's has gone
    unsigned solid_blocks;      // by block_bit
    Boss boss;
    int shot_count;
    Shot shots[MAX_SHOTS];
    Hunter hunters[MAX_HUNTERS];
} Play;

void jumper_play_start(Play *play, const Level *level, Difficulty difficulty);
void jumper_play_respawn(Play *play); // at the flag; what was collected stays gone
void jumper_play_tick(Play *play, Pad pad, Events *events);
// Its first two parts, for a race, which has two turns and then its own camera.
void jumper_world_tick(Play *play, Events *events);
void jumper_take_turn(Play *play, Pad pad, Events *events);

void jumper_finish(Play *play, Outcome outcome, EventKind event,
                   Events *events); // the first stands
void jumper_harm(Play *play, int rescue_speed, Events *events);
void jumper_hurt(Play *play, Events *events); // the same, unless he is in a bubble

// Each foe's tick moves it. Each meeting is with a hero whose feet were at `feet_before`.
void jumper_foes_reset(Play *play);
void jumper_foes_tick(Play *play, Events *events);
void jumper_meet_foes(Play *play, int feet_before, Events *events);
void jumper_shoot(Play *play, Shot shot);
void jumper_shots_tick(Play *play, Events *events);
void jumper_meet_shots(Play *play, Events *events);
void jumper_boss_reset(Play *play);
void jumper_boss_tick(Play *play, Events *events);
void jumper_meet_boss(Play *play, int feet_before, Events *events);
Shot jumper_lob(Point from, const Hero *prey); // to where he is heading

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

static inline CameraRule camera_rule(const Play *play)
{
    return play->racing ? CAMERA_FREE : play->level->camera;
}

static inline void swap_heroes(Play *play)
{
    Hero hero = play->hero;
    play->hero = play->rival;
    play->rival = hero;
}

static inline const Hero *hero_nearest(const Play *play, int x)
{
    bool rival = play->racing && abs(play->rival.at.x - x) < abs(play->hero.at.x - x);
    return rival ? &play->rival : &play->hero;
}

static inline Kind air_at_hero(const Play *play)
{
    Point at = play->hero.at;
    return level_tile(play->level, tile_of(at.x), tile_of(at.y - HERO_HEIGHT / 2)).air;
}

static inline unsigned block_bit(Kind kind)
{
    return 1U << (kind - KIND_AMBER);
}

// The Glutton is only to be outrun.
static inline bool boss_bars_exit(const Play *play)
{
    Kind kind = play->level->boss.kind;
    return kind != KIND_AIR && kind != KIND_GLUTTON && play->boss.hits < BOSS_HITS;
}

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

static inline void event_add_points(Events *events, EventKind kind, Point at, int points)
{
    events->cues |= CUE(kind);
    if (events->count < MAX_EVENTS)
        events->items[events->count++] = (Event){kind, at, points};
}

static inline void event_add(Events *events, EventKind kind, Point at)
{
    event_add_points(events, kind, at, 0);
}
