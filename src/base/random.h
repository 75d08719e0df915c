// A seeded generator (SplitMix64). Recordings depend on its exact sequence.
// C leaves the order of arguments and initialisers open: draw at most once in a statement.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

// One seed gives unrelated sequences on different streams: one for rules, another for decoration.
Random random_seeded(uint32_t seed, uint32_t stream);
uint32_t random_next(Random *random);
int random_below(Random *random, int limit);
int random_between(Random *random, int low, int high); // both ends included
bool random_percent(Random *random, int percent);

// A fixed random number for each place, for scenery that keeps no state.
uint32_t random_at(int x, int y);
