#include "games/games.h"

#define GAME(id) extern const Game id##_game;
#include "games/list.h"
#undef GAME

const Game *const built_in_games[] = {
#define GAME(id) &id##_game,
#include "games/list.h"
#undef GAME
};

const int built_in_game_count = COUNT(built_in_games);
