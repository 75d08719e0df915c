// Decides what comes next, and when.
#pragma once

#include "base/random.h"
#include "games/dino/course.h"

// One obstacle, or a pair.
typedef enum {
    SMALL_ONES,
    TALL_ONES,
    A_BIRD,
    THE_LOCAL_HAZARD,
    AN_ARCH,
    GUARDED, // by a bird overhead, so that it takes a tap
    TWO_HOPS,
    JUMP_AND_DUCK,
    FIGURES
} Figure;

typedef struct {
    Random random;
    int wait; // ticks until the next figure
    Figure last;
    int repeats; // of that one in a row
} Spawner;

Spawner spawner_start(uint32_t seed, bool classic);
void spawner_tick(Spawner *spawner, Course *course, const Shapes *shapes);

bool figure_is_due(Figure figure, const Course *course);
// Returns the ticks that it takes to come on.
int figure_place(Figure figure, Course *course, const Shapes *shapes, Random *random);
