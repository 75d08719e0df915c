#include "games/shooter/shooter.h"
#include "support/fallible.h"

static int place(const void *state)
{
    return shooter_game.status(state).stage;
}

static int falls(const void *state)
{
    return -((const Shooter *)state)->ships[0].lives;
}

const Foibles shooter_foibles = {&shooter_game, "stage", place, .falls = falls};
