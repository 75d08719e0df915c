// Paints one tile. Blocky art repeats most rows, so each distinct row is composed only once.
#pragma once

#include "render/placement.h"
#include "render/surface.h"

enum { TILE_WIDTH = 128, MAX_TILE_HEIGHT = 63 };

// `cells` are those that touch the tile, back to front.
void compose_tile(const Layout *layout, Rect tile, const Placed *const *cells, int count,
                  const Surface *target);
