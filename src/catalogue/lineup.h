// The part of the catalogue that the menu shows, in the order of the `games` setting.
#pragma once

#include "catalogue/catalogue.h"

// A game with its modes, or a group with its members. Neither is ever empty.
typedef struct Listing {
    const Entry *entry; // NULL for the whole line-up
    int mode_count;
    uint8_t modes[MAX_MODES];
    int count;
    struct Listing *items;
    bool is_everything; // a line-up whose setting named nothing that can be played
} Listing;

// `games` is as "blocks:cpu, dino". If it names nothing that can be played, all is shown.
Listing lineup_new(const Catalogue *catalogue, const char *games);
// Without the modes for two that cannot be played from opposite sides.
Listing lineup_for_table(const Catalogue *catalogue, const char *games);
void lineup_free(Listing *lineup);

int lineup_place(const Listing *lineup, const Entry *entry); // or -1
int listing_mode_place(const Listing *listing, int mode);    // or -1
Choice listing_first(const Listing *listing);

// Steps through the choices that a `games` setting names. The entry is NULL after the last.
Choice lineup_next_named(const Catalogue *catalogue, char **rest);
// `games` with an entry shown that was hidden, or hidden that was shown. False if that would leave
// nothing, or not fit.
bool lineup_toggle(const Catalogue *catalogue, const char *games, const Entry *entry, char *out,
                   size_t size);
// `games` with the entry at that place in the line-up after the next. False if it would not fit.
bool lineup_swap(const Catalogue *catalogue, const char *games, int place, char *out, size_t size);
