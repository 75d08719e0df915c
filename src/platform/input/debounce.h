// One switch. Its first edge counts at once; chatter is ignored until it has been still.
#pragma once

#include <stdbool.h>

#include "platform/system/clock.h"

typedef struct {
    bool raw, down; // what the contact last did, and what counts
    Nanoseconds still_at;
} Debounce;

// Both return true if `down` changed. Call debounce_settle with an edge's time before the edge.
bool debounce_settle(Debounce *debounce, Nanoseconds now);
// With `slow_release`, a release counts only once it has lasted, so a break within a coin's
// pulse cannot make two coins of it.
bool debounce_edge(Debounce *debounce, bool raw, Nanoseconds time, Nanoseconds window,
                   bool slow_release);
