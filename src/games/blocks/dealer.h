// Deals pieces from shuffled bags of seven, and an item from a bag of five when one is earned.
#pragma once

#include "base/random.h"
#include "games/blocks/well.h"

enum { PREVIEWS = 5, MOST_QUEUED = 2 * PREVIEWS };

typedef struct {
    Random random;
    Kind kinds[PIECE_KINDS];
    int left;
} Bag;

typedef struct {
    Bag pieces, items;
    int count;
    Kind next[MOST_QUEUED];
} Dealer;

Dealer dealer_start(Random random);
Kind dealer_deal(Dealer *dealer);
void dealer_add_item(Dealer *dealer); // after the next piece, so that it is seen coming
