#include "engine/match.h"

#include <string.h>

#include "games/games.h"

enum { DAY = 24 * 3600 * TICKS_PER_SECOND };

void match_allocate(Match *match, Arena *arena)
{
    size_t state_size = 0, bot_size = 0;
    for (int i = 0; i < game_count; i++) {
        state_size = games[i]->state_size > state_size ? games[i]->state_size : state_size;
        bot_size = games[i]->bot_size > bot_size ? games[i]->bot_size : bot_size;
    }
    match->state = arena_allocate(arena, 1, state_size);
    for (int seat = 0; seat < PLAYERS; seat++)
        match->bots[seat] = arena_allocate(arena, 1, bot_size);
}

void match_start(Match *match, int game, GameSetup setup)
{
    match->index = game;
    match->game = games[game];
    match->setup = setup;
    match->ticks = 0;
    memset(match->state, 0, match->game->state_size);
    for (int seat = 0; seat < PLAYERS; seat++) {
        memset(match->bots[seat], 0, match->game->bot_size);
        match->bot_pads[seat] = (Pad){0};
    }
    match->game->start(match->state, &match->setup);
    match->status = match->game->status(match->state);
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
