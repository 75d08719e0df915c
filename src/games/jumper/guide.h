// How far each tile is from the hero's next errand: the exit, or else a key or a door for one.
#pragma once

#include "games/jumper/play.h"

enum { GUIDE_TILES = LEVEL_MAX_COLS * LEVEL_MAX_ROWS };

typedef struct {
    const Level *level;
    int errand;
    bool wants_carrot; // before the exit
    bool climbable[GUIDE_TILES];
    uint16_t steps[GUIDE_TILES];
    uint16_t queue[GUIDE_TILES];
} Guide;

static inline int errands_done(const Play *play)
{
    return play->keys_found + play->doors_opened + play->boss.hits;
}

void jumper_guide_survey(Guide *guide, const Play *play);
int jumper_guide_distance(const Guide *guide, const Play *play); // in positions
// Makes where he stands seem further off, so that a dead end loses its appeal.
void jumper_guide_discourage(Guide *guide, Point feet);
