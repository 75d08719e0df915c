#include "games/jumper/jumper.h"
#include "support/fallible.h"

static int place(const void *state)
{
    return jumper_game.status(state).stage;
}

static int falls(const void *state)
{
    return -((const Jumper *)state)->lives;
}

const Foibles jumper_foibles = {&jumper_game, "level", place, .falls = falls};
