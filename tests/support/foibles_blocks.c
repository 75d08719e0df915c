#include "games/blocks/blocks.h"
#include "support/fallible.h"

static int place(const void *state)
{
    const Blocks *blocks = state;
    return blocks->side_count == 1 ? side_level(&blocks->sides[0]) : blocks->round;
}

static int falls(const void *state)
{
    return ((const Blocks *)state)->sides[0].phase == SIDE_BURIED;
}

// The demo's judgement is no person's.
static void instruct(void *bot, Handicap handicap, uint32_t seed)
{
    (void)handicap;
    *(Computer *)bot = computer_start(*planner_skill(CASUAL), random_seeded(seed, 0));
}

const Foibles blocks_foibles = {&blocks_game, "level or round", place, falls, .instruct = instruct};
