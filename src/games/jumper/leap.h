// A move made up at random, of the sort that a player makes from one footing to the next.
#pragma once

#include "base/random.h"
#include "games/jumper/play.h"

enum { LONGEST_LEAP = 150 };

// Times are ticks from its start. What is not to happen is at LONGEST_LEAP or later.
typedef struct {
    int way, start;     // of the stick, and when it is pushed
    int then_way, turn; // and what it changes to
    int keep;           // for which a jump in progress is still held
    int jumps[2], holds[2], dashes[2];
    bool ducks;
    int least; // before which it is not over, whatever he stands on
} Leap;

Leap jumper_leap_on_foot(int way, int ticks);
Leap jumper_leap_at_random(Random *random, int likely_way);
Buttons jumper_leap_buttons(const Leap *leap, int tick);

// Whether he has just got all his moves back, given that tick's cues.
static inline bool has_footing(const Play *play, Cues cues)
{
    const Cues bounces = CUE(EVENT_SPRING) | CUE(EVENT_GEM) | CUE(EVENT_BOUNCE) | CUE(EVENT_STOMP) |
                         CUE(EVENT_BOSS_HIT) | CUE(EVENT_BOSS_DOWN);
    return play->hero.dash_left == 0
               ? play->hero.grounded || cues & bounces || air_at_hero(play) == KIND_UPDRAFT
               : cues & CUE(EVENT_GEM);
}
