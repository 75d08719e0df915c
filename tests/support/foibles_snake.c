#include "games/snake/snake.h"
#include "support/fallible.h"

static int place(const void *state)
{
    return ((const SnakeGame *)state)->stage + 1;
}

static int falls(const void *state)
{
    const SnakeGame *game = state;
    return game->field.snakes[0].crashed + game->seats[1].wins;
}

static void instruct(void *bot, Handicap handicap, uint32_t seed)
{
    *(Brain *)bot = (Brain){random_seeded(seed, 0), .careful = !handicap.daring, .greedy = true};
}

static void doubt(void *state)
{
    random_next(&((SnakeGame *)state)->field.random);
}

const Foibles snake_foibles = {&snake_game, "maze or round", place, falls, instruct, doubt};
