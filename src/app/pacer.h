// When to tick. On a 60 Hz screen that is as shortly before each vertical blank as is safe, so
// that a press shows soon and motion is even; on any other it is by the clock alone.
#pragma once

#include <stdbool.h>

#include "platform/system/clock.h"

typedef struct {
    bool locked;
    bool early; // start each frame at once, however little it costs
    Nanoseconds period;
    Nanoseconds latch_lead; // as a Display has it
    Nanoseconds due;        // when the next tick should be on the screen
    Nanoseconds cost;       // of recent frames, from waking to flipping
    Nanoseconds slack;      // grows after a miss
} Pacer;

Pacer pacer_start(Nanoseconds now);
// Follows a screen with this refresh, whose last blank was at `blank`; 0 for either if unknown.
void pacer_follow(Pacer *pacer, Nanoseconds period, Nanoseconds blank);

Nanoseconds pacer_wake_time(const Pacer *pacer);
int pacer_take_ticks(Pacer *pacer, Nanoseconds now); // how many are due
void pacer_note_frame(Pacer *pacer, Nanoseconds cost);
void pacer_note_miss(Pacer *pacer);
