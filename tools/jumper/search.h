// Finds buttons that finish a level, by trying them against the game's own rules.
#pragma once

#include "games/jumper/play.h"
#include "games/jumper/route.h"

typedef enum { WITHOUT_NOTHING, WITHOUT_HOLD, WITHOUT_DOUBLE, WITHOUT_DASH } Without;

typedef struct {
    Without without;
    bool with_carrot;
    int width; // how many lines of play are kept at each step
} Quest;

Route search_route(const Play *start, Quest quest, Arena *arena); // empty if none was found
