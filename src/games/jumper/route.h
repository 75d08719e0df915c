// The buttons that finish a level, as tools/jumper/find_route writes them: lines such as
// "12 right a", which holds those controls for 12 ticks.
#pragma once

#include "engine/game.h"

enum { MAX_ROUTE_TICKS = 120 * TICKS_PER_SECOND };

typedef struct {
    const uint8_t *held; // for each tick
    int ticks;
} Route;

Route jumper_route_read(TextFile file, Arena *arena, Problems *problems); // empty if broken
