#include "engine/match.h"

#include <stdlib.h>

enum { DAY = 24 * 3600 * TICKS_PER_SECOND };

void match_free(Match *match)
{
    free(match->state);
    for (int seat = 0; seat < PLAYERS; seat++)
        free(match->bots[seat]);
    *match = (Match){0};
}

void match_start(Match *match, const Game *game, GameSetup setup)
{
    match_free(match);
    *match = (Match){game, setup, setup, .state = allocate(1, game->state_size)};
    for (int seat = 0; seat < PLAYERS; seat++)
        match->bots[seat] = allocate(1, game->bot_size);
    game->start(match->state, &match->setup);
    match->status = game->status(match->state);
}

Cues match_tick(Match *match, const Pad seats[PLAYERS])
{
    Cues cues = match->game->tick(match->state, seats);
    match->status = match->game->status(match->state);
    match->ticks = min(match->ticks + 1, DAY);
    return cues;
}

void match_join(Match *match, int seat)
{
    match->game->join(match->state, seat);
    match->ranked.players = max(match->ranked.players, seat + 1);
    match->status = match->game->status(match->state);
}

bool match_is_person(const Match *match, int seat)
{
    return match->status.seats[seat].state != SEAT_EMPTY && !match->status.seats[seat].computer;
}

Buttons match_bot_buttons(Match *match, int seat)
{
    if (!match_is_person(match, seat) || match->status.seats[seat].state != SEAT_PLAYING)
        return 0;
    return match->game->bot(match->bots[seat], match->state, seat) & PLAY_BUTTONS;
}

Cues match_tick_by_bots(Match *match)
{
    for (int seat = 0; seat < PLAYERS; seat++)
        match->bot_pads[seat] = pad_after(match->bot_pads[seat], match_bot_buttons(match, seat));
    return match_tick(match, match->bot_pads);
}
