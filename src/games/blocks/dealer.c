#include "games/blocks/dealer.h"

#include <string.h>

static Kind draw_from(Bag *bag, Kind first, int count)
{
    if (bag->left == 0)
        for (; bag->left < count; bag->left++)
            bag->kinds[bag->left] = (Kind)((int)first + bag->left);
    int index = random_below(&bag->random, bag->left);
    Kind kind = bag->kinds[index];
    bag->kinds[index] = bag->kinds[--bag->left];
    return kind;
}

static void top_up(Dealer *dealer)
{
    while (dealer->count < PREVIEWS)
        dealer->next[dealer->count++] = draw_from(&dealer->pieces, PIECE_I, PIECE_KINDS);
}

// Items have their own luck, so that two sides get the same pieces whatever they earn.
Dealer dealer_start(Random random)
{
    Dealer dealer = {.pieces.random = random};
    dealer.items.random = random_seeded(random_next(&random), 0);
    top_up(&dealer);
    return dealer;
}

Kind dealer_deal(Dealer *dealer)
{
    Kind kind = dealer->next[0];
    memmove(dealer->next, dealer->next + 1, (size_t)--dealer->count * sizeof kind);
    top_up(dealer);
    return kind;
}

void dealer_add_item(Dealer *dealer)
{
    if (dealer->count == MOST_QUEUED)
        return;
    memmove(dealer->next + 2, dealer->next + 1, (size_t)(dealer->count++ - 1) * sizeof(Kind));
    dealer->next[1] = draw_from(&dealer->items, ITEM_SATELLITE, ITEM_KINDS);
}
