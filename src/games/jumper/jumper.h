// Jumper: a rabbit in a jumper runs home through four worlds.
#pragma once

#include "games/jumper/art.h"
#include "games/jumper/effects.h"
#include "games/jumper/pilot.h"
#include "games/jumper/route.h"

enum { MODE_ADVENTURE, MODE_CUSTOM, MODE_TRIAL, MODE_RACE, MODE_COUNT };
enum { TUNE_BOSS = SCENERY_COUNT, TUNE_ENDING, TUNE_RESULT }; // after one for each scenery
enum { OPTION_UP_JUMPS, OPTION_TRIAL_LEVEL };

enum {
    LEVELS_PER_WORLD = 5,
    WORLDS = 4,
    OPEN_LEVELS = WORLDS * LEVELS_PER_WORLD, // the secret one follows
    MOST_EARNED_LIVES = 9,
    COINS_FOR_A_LIFE = 100,
    POINTS_PER_SECOND = 20,
    POINTS_PER_LIFE = 500,
    HURRY_SECONDS = 10,
    LOST_TICKS = 36,
    READY_TICKS = 90,
    MEDAL_TICKS = 36, // from the exit until it is awarded
    CLEARED_TICKS = 170,
    TRIAL_CLEARED_TICKS = 80,
    ENDING_TICKS = 600,
    COURSES = 3,
    FINISH_POINTS = 2,
};

typedef struct {
    const Level *level;
    Route route; // empty for an owner's level
} Stage;

typedef struct {
    const Stage *stages;
    int count;
    LevelSource source;
} Campaign;

typedef struct {
    Art art;
    Campaign campaigns[MODE_COUNT];
    const Level *ending;
} Content;

typedef enum {
    PHASE_READY,
    PHASE_PLAYING,
    PHASE_LOST,
    PHASE_CLEARED,
    PHASE_ENDING,
    PHASE_OVER
} Phase;
typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_COUNT } Medal;

typedef struct {
    Medal medal;
    bool carrot;
} Trophy;

typedef struct {
    int points, loot;
    int carried; // ticks so far, or 0 while he runs
    bool finished;
} Racer;

// Seat 0 is the play's hero, and seat 1 its rival.
typedef struct {
    Racer racers[PLAYERS];
    int course;
    int scorer;     // the seat that won the last point
    Point foothold; // where the leader last stood safely
} Race;

typedef struct {
    GameSetup setup;
    const Content *content;
    const Campaign *campaign;
    int stage; // from 0
    Phase phase;
    int ticks, phase_ticks; // of play in the level, and of the phase
    int time_left;          // in ticks; it counts only where the camera is free
    int age;                // of the game in ticks, for animation
    int lives, coins, carrots, carrots_missed, falls;
    Trophy trophies[OPEN_LEVELS + 1]; // of the first levels
    Medal medal;                      // for the level just cleared
    int bonus; // for the level just cleared, or for the lives left at the end
    uint32_t score;
    Race race;
    Play play;
    Effects effects;
} Jumper;

typedef struct {
    bool by_sight; // it leaves the stored routes alone
    int followed;  // ticks of the level's route
    Pilot pilot;
} JumperBot;

extern const Game jumper_game;

const void *jumper_load(Loader *loader);
void jumper_start(void *state, const GameSetup *setup);
void jumper_enter_stage(Jumper *jumper, int stage);
Cues jumper_tick(void *state, const Pad pads[PLAYERS]);
void jumper_join(void *state, int seat);
GameStatus jumper_status(const void *state);
void jumper_draw(const void *state, const GameView *view, Frame *frame);
Buttons jumper_bot(void *memory, const void *state, int seat);

// For rules.c, where the other modes begin.
void jumper_race_enter_course(Jumper *jumper, int course);
void jumper_race_tick(Jumper *jumper, const Pad pads[PLAYERS], Events *events);
GameStatus jumper_race_status(const Jumper *jumper);

Medal jumper_medal_for(const Level *level, int ticks);
int jumper_medal_seconds(const Level *level, Medal medal); // the most that earn it

// Whether this stage's camera rule is new to the player, and so has a title card.
bool jumper_opens_world(const Jumper *jumper);

static inline void set_phase(Jumper *jumper, Phase phase)
{
    jumper->phase = phase;
    jumper->phase_ticks = 0;
}

static inline bool has_lives(const Jumper *jumper)
{
    return jumper->setup.mode == MODE_ADVENTURE || jumper->setup.mode == MODE_CUSTOM;
}

static inline bool jumper_found_secret(const Jumper *jumper)
{
    return jumper->campaign->stages[jumper->stage].level->secret;
}

static inline const Hero *hero_in_seat(const Play *play, int seat)
{
    return seat == 0 ? &play->hero : &play->rival;
}
