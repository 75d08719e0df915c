// A game on the test table: loaded, started and ticked with no shell around it.
#pragma once

#include "engine/game.h"

typedef struct {
    const Game *game;
    GameSetup setup; // change it, then call table_start
    GameView view;
    void *state, *bots[PLAYERS];
    Pad pads[PLAYERS];
    int ticks;
    Cues cues; // of the last tick
    Problems problems;
    Loader loader;
    Frame frame;
} Table;

// Loads the game and starts `mode` with the standard setup. Aborts on any problem in its files.
Table *table_open(const Game *game, const char *mode, uint32_t seed);
void table_close(Table *table);
void table_start(Table *table);

void table_tick(Table *table, Buttons seat_0, Buttons seat_1);
void table_hold(Table *table, Buttons seat_0, int ticks);
void table_bot_tick(Table *table); // the bot plays each seat that a person would
// Until the game ends or `ticks` reaches the limit.
GameStatus table_bot_play(Table *table, int limit);

GameStatus table_status(const Table *table);
bool table_has_ended(const Table *table);
const Frame *table_draw(Table *table);

// A frame as 24 lines of text, valid until the next call.
const char *frame_as_text(const Frame *frame);
