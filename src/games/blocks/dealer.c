#include "games/blocks/dealer.h"

static Kind draw_from(Bag *bag, Random *random, Kind first, int count)
{
    if (bag->left == 0)
        for (; bag->left < count; bag->left++)
            bag->kinds[bag->left] = (Kind)((int)first + bag->left);
    int index = random_below(random, bag->left);
    Kind kind = bag->kinds[index];
    bag->kinds[index] = bag->kinds[--bag->left];
    return kind;
}

// An item takes a piece's turn but nothing from the bag, so all seven still come round.
static Kind draw(Dealer *dealer)
{
    if (dealer->item_spacing == 0 || dealer->until_item-- > 0)
        return draw_from(&dealer->pieces, &dealer->random, PIECE_I, PIECE_KINDS);
    dealer->until_item =
        random_between(&dealer->random, dealer->item_spacing, dealer->item_spacing * 3 / 2);
    return draw_from(&dealer->items, &dealer->random, ITEM_SATELLITE, ITEM_KINDS);
}

Dealer dealer_start(Random random, int item_spacing)
{
    Dealer dealer = {.random = random, .item_spacing = item_spacing, .until_item = item_spacing};
    for (int i = 0; i < PREVIEWS; i++)
        dealer.next[i] = draw(&dealer);
    return dealer;
}

Kind dealer_deal(Dealer *dealer)
{
    Kind kind = dealer->next[0];
    for (int i = 1; i < PREVIEWS; i++)
        dealer->next[i - 1] = dealer->next[i];
    dealer->next[PREVIEWS - 1] = draw(dealer);
    return kind;
}
