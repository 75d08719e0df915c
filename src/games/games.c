#include "games/games.h"

#include "base/text.h"

#define GAME(id) extern const Game id##_game;
#include "games/list.h"
#undef GAME

const Game *const games[] = {
#define GAME(id) &id##_game,
#include "games/list.h"
#undef GAME
};

const int game_count = COUNT(games);
_Static_assert(COUNT(games) <= MAX_GAMES, "raise MAX_GAMES");

int games_find(const char *id)
{
    for (int i = 0; i < game_count; i++)
        if (text_same(games[i]->id, id))
            return i;
    return -1;
}

bool games_parse(const char *name, int *game, int *mode)
{
    char copy[64], *rest = copy;
    text_copy(copy, sizeof copy, name);
    *game = games_find(text_field(&rest, ':'));
    if (*game < 0)
        return false;
    *mode = rest ? game_find_mode(games[*game], text_trim(rest)) : 0;
    return *mode >= 0;
}
