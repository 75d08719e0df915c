// Plays by sight: it needs no stored route, and carries on from wherever a slip has put it.
#pragma once

#include "games/jumper/guide.h"
#include "games/jumper/leap.h"

enum { PLAN_TICKS = 200 };

// What to hold on each tick from now, as far as some footing.
typedef struct {
    uint8_t held[PLAN_TICKS];
    int ticks;
} Plan;

// Zeroed, it is ready.
typedef struct {
    Random random;
    bool hasty; // it dashes for speed, and not only where it must
    int beat;   // on which of every few ticks it thinks
    Pad pad;    // which its owner keeps up
    Plan plan;
    int way;
    int nearest, stalled; // the least distance to its errand, and ticks since then
    Guide guide;
} Pilot;

Buttons jumper_pilot_steer(Pilot *pilot, const Play *play);
