#include "games/jumper/jumper.h"
#include "support/fallible.h"

static int place(const void *state)
{
    return jumper_game.status(state).stage;
}

// In a race, seat 0's are the rival's points.
static int falls(const void *state)
{
    const Jumper *jumper = state;
    return jumper->play.racing ? jumper->race.racers[1].points : jumper->falls;
}

// A stored route is no use to one who slips.
static void instruct(void *memory, Handicap handicap, uint32_t seed)
{
    JumperBot *bot = memory;
    (void)handicap;
    bot->by_sight = true;
    bot->pilot.random = random_seeded(seed, 0);
}

const Foibles jumper_foibles = {&jumper_game, "level", place, falls, .instruct = instruct};
