// The games that are built in, for the catalogue to begin with.
#pragma once

#include "engine/game.h"

extern const Game *const built_in_games[];
extern const int built_in_game_count;
