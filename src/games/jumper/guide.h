// How far each tile is from the hero's next errand: the exit, or else a door, or else a key.
#pragma once

#include "games/jumper/play.h"

enum { GUIDE_TILES = LEVEL_MAX_COLS * LEVEL_MAX_ROWS };

typedef struct {
    const Level *level;
    int errand;
    bool climbable[GUIDE_TILES];
    uint16_t steps[GUIDE_TILES];
    uint16_t queue[GUIDE_TILES];
} Guide;

static inline int errands_done(const Play *play)
{
    return play->keys_found + play->doors_opened;
}

void jumper_guide_survey(Guide *guide, const Play *play);
int jumper_guide_distance(const Guide *guide, Point feet); // in positions
