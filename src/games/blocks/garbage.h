// Garbage on its way to a well. It waits in view, and the well's own attacks cancel it.
#pragma once

#include "base/random.h"
#include "games/blocks/well.h"

enum { MAX_QUEUED = 40, MAX_RISE = 8 };

typedef struct {
    int gap;  // the same for all the rows of one attack
    int wait; // ticks until it may land
} GarbageRow;

typedef struct {
    Random random;
    int count;
    GarbageRow rows[MAX_QUEUED]; // oldest first
} Garbage;

void garbage_queue(Garbage *garbage, int rows, int wait);
void garbage_tick(Garbage *garbage);
int garbage_cancel(Garbage *garbage, int attack); // returns what is left of the attack
int garbage_due(const Garbage *garbage);
int garbage_land(Garbage *garbage, Well *well); // returns the rows that rose
