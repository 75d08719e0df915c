// Searches a level for traps: places to stand from which neither the exit nor a death can be
// reached.
#pragma once

#include "base/text.h"
#include "games/jumper/level.h"

enum { TRAP_EFFORT = 30 * 1000 * 1000 }; // ticks of play, which is some seconds' work

typedef struct {
    int count;     // of the tiles on which he can be trapped
    Point first;   // the leftmost one's column and row
    int places;    // that were searched
    bool complete; // false if the effort ran out first
} Traps;

// Not for use in play: it takes memory. Each seed tries other leaps.
Traps jumper_find_traps(const Level *level, int effort, uint32_t seed);
const char *jumper_describe_traps(Traps traps, char out[FORMAT_SIZE]);
