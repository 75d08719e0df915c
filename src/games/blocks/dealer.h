// Deals pieces from shuffled bags of seven, and now and then an item from a bag of five.
#pragma once

#include "base/random.h"
#include "games/blocks/well.h"

enum { PREVIEWS = 5 };

typedef struct {
    Kind kinds[PIECE_KINDS];
    int left;
} Bag;

typedef struct {
    Random random;
    Bag pieces, items;
    int item_spacing, until_item;
    Kind next[PREVIEWS];
} Dealer;

// A spacing of 0 deals no items.
Dealer dealer_start(Random random, int item_spacing);
Kind dealer_deal(Dealer *dealer);
