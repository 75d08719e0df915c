// The games, in the order of the menu.
#pragma once

#include "engine/game.h"

enum { MAX_GAMES = 16 };

extern const Game *const games[];
extern const int game_count;

int games_find(const char *id); // the index, or -1

// Reads "ID" or "ID:MODE". False if there is no such game or mode.
bool games_parse(const char *name, int *game, int *mode);
