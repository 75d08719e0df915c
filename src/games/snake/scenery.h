// The picture of a level. It never moves, so it is worked out once, as the level begins.
#pragma once

#include "games/snake/content.h"

enum { MAX_SCENERY_CELLS = 4096 };

typedef struct {
    int count;
    int first_solid, first_trim; // between them lie the walls and water
    Cell cells[MAX_SCENERY_CELLS];
} Scenery;

void snake_scenery_build(Scenery *scenery, const Level *level, const ThemeArt *art);
void snake_scenery_draw(const Scenery *scenery, Point shake, Frame *frame);
