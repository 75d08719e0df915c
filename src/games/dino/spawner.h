// Decides what comes next, and when.
#pragma once

#include "base/random.h"
#include "games/dino/course.h"

typedef struct {
    Random random;
    int wait; // ticks until the next obstacle
    ObstacleKind last_kind;
    int repeats; // of that kind in a row
} Spawner;

Spawner spawner_start(uint32_t seed, bool classic);
void spawner_tick(Spawner *spawner, Course *course);

// How many of a kind may stand side by side at a speed; 0 if it is too early for the kind.
int spawner_largest_group(ObstacleKind kind, int speed);
