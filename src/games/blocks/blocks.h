// Blocks: falling pieces in one well, or face to face in two.
#pragma once

#include "canvas/sheet.h"
#include "games/blocks/computer.h"
#include "games/blocks/effects.h"
#include "games/blocks/rivals.h"

enum { MODE_MARATHON, MODE_VERSUS, MODE_CPU, MODE_LADDER, MODE_SPRINT, MODE_ULTRA };
enum { TUNE_MAIN, TUNE_DAWN, TUNE_RUSH, TUNE_TIDE, TUNE_ADMIRAL, TUNE_RESULT };

enum {
    OPTION_LEVEL,
    OPTION_RIVAL_LEVEL,
    OPTION_STRENGTH,
    OPTION_ITEMS,
    OPTION_GARBAGE,
    OPTION_RULES,
    OPTION_SHIFT_DELAY,
    OPTION_SHIFT_REPEAT,
};

enum { RULES_MODERN, RULES_CLASSIC };

enum { ROUNDS_TO_WIN = 2, READY_TICKS = 80, RESULT_TICKS = 200, SKIES = 5 };
enum { SPRINT_LINES = 40, ULTRA_TICKS = 120 * TICKS_PER_SECOND };
enum { INTRODUCTION_TICKS = 170, ENDING_TICKS = 8 * TICKS_PER_SECOND, RIVAL_POINTS = 2000 };

// A long round is brought to an end by the tide: waves of garbage for both sides, ever larger.
enum {
    TIDE_TICKS = 150 * TICKS_PER_SECOND,
    WAVE_TICKS = 5 * TICKS_PER_SECOND,
    WAVES_OF_A_SIZE = 4
};

typedef enum { MATCH_READY, MATCH_PLAYING, MATCH_RESULT, MATCH_ENDING, MATCH_OVER } MatchPhase;

typedef struct {
    Animation items[ITEM_KINDS], faces;
    const Sprite *portraits[RIVALS], *text_portraits[RIVALS + 1]; // the last is the computer
    const Sprite *text_items[ITEM_KINDS], *text_cup, *text_town, *text_lighthouse, *text_ship;
    Animation eyes, mouths; // by mood
    const Sprite *lighthouse, *crane, *ship, *cup;
    Animation clouds;
    const Palette *skies[SKIES];
} BlocksArt;

typedef struct {
    GameSetup setup;
    MatchPhase phase;
    int phase_ticks, round;
    int played_ticks; // of this round
    int rung;         // of the ladder: how many rivals are beaten
    int side_count;
    Side sides[PLAYERS];
    int wins[PLAYERS];
    int earlier_lines; // seat 0's, in past rounds
    Computer computer;
    Pad computer_pad;
    Effects effects[PLAYERS];
    unsigned clock; // for animation
} Blocks;

extern const Game blocks_game;

void blocks_start(void *state, const GameSetup *setup);
Cues blocks_tick(void *state, const Pad pads[PLAYERS]);
void blocks_join(void *state, int seat);
GameStatus blocks_status(const void *state);
void blocks_draw(const void *state, const GameView *view, Frame *frame);
Buttons blocks_bot(void *memory, const void *state, int seat);

static inline bool blocks_has_computer(const Blocks *blocks)
{
    return blocks->setup.mode == MODE_CPU || blocks->setup.mode == MODE_LADDER;
}
static inline const Rival *blocks_rival(const Blocks *blocks) // or NULL
{
    return blocks->setup.mode == MODE_LADDER ? &blocks_rivals[min(blocks->rung, RIVALS - 1)] : NULL;
}
int blocks_ready_ticks(const Blocks *blocks);
int blocks_ticks_of_tide(const Blocks *blocks); // negative unless it is in
// Of the round that has just ended, or of the match once that is over.
bool blocks_has_won(const Blocks *blocks, int seat);
