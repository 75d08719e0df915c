// The passing sights of one side: flashes, debris and call-outs. No rule reads them.
#pragma once

#include "canvas/particles.h"
#include "games/blocks/side.h"
#include "games/blocks/tiles.h"

enum { LONG_AGO = 1 << 20 };

typedef struct {
    int since[CUE_COUNT]; // ticks
    Award called;         // the last that scored
    int since_call;
    int attack_row;      // where the last attack set out from
    Particles particles; // from the well's bottom left corner
} Effects;

void blocks_effects_start(Effects *effects, uint32_t seed);
void blocks_effects_tick(Effects *effects, const Side *side, Cues cues);
void blocks_effects_celebrate(Effects *effects, int ticks);
