// A simulated player: a game's own bot, which sees late and presses out of time.
#pragma once

#include "support/table.h"

enum { MAX_PLACES = 32 };

typedef struct {
    int late_ms, jitter_ms; // the second is a standard deviation
    bool daring, one_button;
} Handicap;

// What the simulation must know of one game.
typedef struct {
    const Game *game;
    const char *place_name;
    int (*place)(const void *state); // from 1
    int (*falls)(const void *state); // seat 0's; it rises by one with each life or round lost
    // These two are optional.
    void (*instruct)(void *bot, Handicap handicap, uint32_t seed);
    void (*doubt)(void *state); // so that what is yet to be dealt cannot be foreseen
} Foibles;

extern const Foibles dino_foibles, snake_foibles, blocks_foibles, shooter_foibles, jumper_foibles;

typedef struct {
    int ticks;
    GameStatus status;
    int falls[MAX_PLACES]; // by place
} Outing;

// Plays the table's setup from its start, in every seat that a person would.
Outing fallible_play(Table *table, const Foibles *foibles, Handicap handicap, int most_ticks);
