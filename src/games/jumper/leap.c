#include "games/jumper/leap.h"

enum { NEVER = 2 * LONGEST_LEAP, FULL_HOLD = 24, TAP = 4, DASH_GAP = 18 };

// Sooner is likelier.
static int soon(Random *random, int most)
{
    int roll = random_below(random, 256);
    return most * roll * roll / (255 * 255);
}

static void add_jumps(Leap *leap, Random *random)
{
    leap->jumps[0] = soon(random, 28) + (random_percent(random, 85) ? leap->start : 0);
    leap->holds[0] = random_percent(random, 65) ? NEVER : random_between(random, TAP, FULL_HOLD);
    leap->least = leap->jumps[0] + TAP;
    if (random_percent(random, 55)) {
        leap->jumps[1] = leap->jumps[0] + random_between(random, 14, 44);
        leap->holds[1] =
            random_percent(random, 80) ? NEVER : random_between(random, TAP, FULL_HOLD);
    }
}

Leap jumper_leap_on_foot(int way, int ticks)
{
    return (Leap){way, .turn = NEVER, .jumps = {NEVER, NEVER}, .dashes = {NEVER, NEVER},
                  .least = ticks};
}

Leap jumper_leap_at_random(Random *random, int likely_way)
{
    Leap leap = jumper_leap_on_foot(0, 0);
    int roll = random_below(random, 100);
    leap.way = roll < 68 ? likely_way : roll < 90 ? -likely_way : 0;
    leap.ducks = roll >= 95;
    leap.start = random_percent(random, 75) ? 0 : soon(random, 40);
    leap.keep = random_percent(random, 70) ? FULL_HOLD : 0;
    leap.least = leap.start + random_between(random, 6, 36);
    if (random_percent(random, 75))
        add_jumps(&leap, random);
    if (random_percent(random, 35)) {
        int after = leap.jumps[random_below(random, 2)];
        leap.dashes[0] = (after < NEVER ? after : leap.start) + random_below(random, 34);
        if (random_percent(random, 50))
            leap.dashes[1] = leap.dashes[0] + DASH_GAP + soon(random, 24);
    }
    if (random_percent(random, 40)) {
        leap.turn = leap.start + random_between(random, 4, leap.jumps[1] < NEVER ? 80 : 44);
        leap.then_way = random_percent(random, 70) ? 0 : leap.way != 0 ? -leap.way : likely_way;
    }
    return leap;
}

static bool is_within(int tick, int from, int ticks)
{
    return tick >= from && tick < from + ticks;
}

Buttons jumper_leap_buttons(const Leap *leap, int tick)
{
    int way = tick >= leap->turn ? leap->then_way : tick >= leap->start ? leap->way : 0;
    Buttons held = way > 0 ? BUTTON_RIGHT : way < 0 ? BUTTON_LEFT : leap->ducks ? BUTTON_DOWN : 0;
    bool jumping = tick < leap->keep;
    for (int i = 0; i < 2; i++) {
        if (tick >= leap->jumps[i] - TAP) // it must be let go first
            jumping = is_within(tick, leap->jumps[i], leap->holds[i]);
        held |= is_within(tick, leap->dashes[i], TAP) ? BUTTON_B : 0;
    }
    return held | (jumping ? BUTTON_A : 0);
}
