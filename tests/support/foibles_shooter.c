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

static void instruct(void *bot, Handicap handicap, uint32_t seed)
{
    (void)seed;
    *(ShooterBot *)bot = (ShooterBot){.cautious = !handicap.daring};
}

// A shot that has not been seen yet cannot be dodged, so in the player's mind it stays in the gun.
static void doubt(void *state)
{
    Shooter *game = state;
    game->threat.shot_speed = 0;
    game->random = random_seeded((uint32_t)game->clock, 0);
}

const Foibles shooter_foibles = {&shooter_game, "stage", place, falls, instruct, doubt};
