// One running game, and who sits at it.
#pragma once

#include "engine/game.h"

// Zeroed, it has no game.
typedef struct Match {
    const Game *game;
    GameSetup setup;
    GameSetup ranked; // it names the score table, and so counts a player who has joined since
    uint32_t best;
    const struct Match *ghost; // or NULL
    void *state, *bots[PLAYERS];
    Pad bot_pads[PLAYERS];
    GameStatus status;
    int ticks; // stops at a day
} Match;

void match_start(Match *match, const Game *game, GameSetup setup);
void match_free(Match *match);
Cues match_tick(Match *match, const Pad seats[PLAYERS]);
void match_join(Match *match, int seat);

Buttons match_bot_buttons(Match *match, int seat);
Cues match_tick_by_bots(Match *match);

static inline const GameMode *match_mode(const Match *match)
{
    return &match->game->modes[match->setup.mode];
}
// The seat of a player, and the player in a seat.
static inline int match_seat(const Match *match, int player)
{
    return player ^ match->setup.swapped;
}
bool match_is_person(const Match *match, int seat);
