#include "games/dino/dino.h"
#include "support/fallible.h"

static int place(const void *state)
{
    return (int)(((const Dino *)state)->course.ticks / LANDSCAPE_TICKS) + 1;
}

static int falls(const void *state)
{
    return -((const Dino *)state)->seats[0].lives;
}

static void instruct(void *bot, Handicap handicap, uint32_t seed)
{
    (void)seed;
    *(DinoBot *)bot = (DinoBot){!handicap.daring, .one_button = handicap.one_button};
}

const Foibles dino_foibles = {&dino_game, "half-minute", place, falls, .instruct = instruct};
