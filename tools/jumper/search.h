// Finds buttons that finish a level, by trying them against the game's own rules.
#pragma once

#include "games/jumper/play.h"
#include "games/jumper/route.h"

typedef enum { WITHOUT_NOTHING, WITHOUT_HOLD, WITHOUT_DOUBLE, WITHOUT_DASH } Without;

// `width` is how many lines of play are kept at each step. The route is empty if none was found.
Route search_route(const Play *start, Without without, int width, Arena *arena);
