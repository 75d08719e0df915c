// Jumper: a rabbit in a jumper runs home through three worlds.
#pragma once

#include "games/jumper/art.h"
#include "games/jumper/effects.h"
#include "games/jumper/guide.h"
#include "games/jumper/route.h"

enum { MODE_ADVENTURE, MODE_CUSTOM, MODE_COUNT };
enum { TUNE_MAIN, TUNE_RESULT };
enum { OPTION_UP_JUMPS };

enum {
    LEVELS_PER_WORLD = 3,
    MAX_LIVES = 99,
    COINS_FOR_A_LIFE = 100,
    POINTS_PER_SECOND = 20,
    POINTS_PER_LIFE = 500,
    HURRY_SECONDS = 10,
    LOST_TICKS = 36,
    CLEARED_TICKS = 130,
    ENDING_TICKS = 480,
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

typedef enum { PHASE_PLAYING, PHASE_LOST, PHASE_CLEARED, PHASE_ENDING, PHASE_OVER } Phase;

typedef struct {
    GameSetup setup;
    const Content *content;
    const Campaign *campaign;
    int stage; // from 0
    Phase phase;
    int ticks, phase_ticks; // of the level, and of the phase
    int time_left;          // in ticks; it counts only where the camera is free
    int lives, coins, carrots, falls;
    int bonus; // for the level just cleared, or for the lives left at the end
    uint32_t score;
    Play play;
    Effects effects;
} Jumper;

// Some buttons held in turn: a direction, with a jump, and then a second move.
typedef struct {
    int way, wait, hold;
    Buttons second;
} Plan;

typedef struct {
    int followed; // ticks of the level's route
    Plan plan;
    int plan_age, idea;
    int nearest, stalled; // the least distance to its errand, and ticks since then
    Pad pad;
    Guide guide;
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

// Whether this stage's camera rule is new to the player, and so has a title card.
bool jumper_opens_world(const Jumper *jumper);

static inline int whole_seconds(int ticks)
{
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}
