#include "engine/tape.h"

#include <stdlib.h>

void tape_free(Tape *tape)
{
    free(tape->strokes);
    *tape = (Tape){0};
}

void tape_rewind(Tape *tape)
{
    *tape = (Tape){reallocate(tape->strokes, MAX_STROKES, sizeof(Stroke)), .room = MAX_STROKES};
}

Tape tape_copy(const Tape *tape)
{
    Tape copy = {.ticks = tape->ticks};
    for (int i = 0; i < tape->count; i++)
        tape_add(&copy, tape->strokes[i]);
    return copy;
}

void tape_add(Tape *tape, Stroke stroke)
{
    tape->ran_out |= tape->count == MAX_STROKES;
    if (tape->ran_out)
        return;
    if (tape->count == tape->room) {
        tape->room = min(2 * tape->room + 16, MAX_STROKES);
        tape->strokes = reallocate(tape->strokes, (size_t)tape->room, sizeof stroke);
    }
    tape->strokes[tape->count++] = stroke;
    if (!stroke.joins)
        tape->held[stroke.seat] = stroke.held;
}

void tape_record_tick(Tape *tape, const Pad seats[PLAYERS])
{
    for (int seat = 0; seat < PLAYERS; seat++) {
        Pad pad = seats[seat];
        if (pad.pressed || pad.released || pad.held != tape->held[seat])
            tape_add(tape, (Stroke){tape->ticks, seat == 1, false, (uint8_t)pad.held,
                                    (uint8_t)pad.pressed, (uint8_t)pad.released});
    }
    tape->ran_out |= tape->ticks == LONGEST_TAPE;
    tape->ticks += !tape->ran_out;
}

void tape_record_join(Tape *tape, int seat)
{
    tape_add(tape, (Stroke){tape->ticks, seat == 1, .joins = true});
}

void tape_player_load(TapePlayer *player, const Tape *tape)
{
    tape_free(&player->tape);
    *player = (TapePlayer){.tape = tape ? tape_copy(tape) : (Tape){0}};
}

bool tape_player_has_more(const TapePlayer *player)
{
    return player->tick < player->tape.ticks;
}

Cues tape_player_tick(TapePlayer *player, Match *match)
{
    const Tape *tape = &player->tape;
    for (int seat = 0; seat < PLAYERS; seat++)
        player->pads[seat] =
            (Pad){.held = tape_player_has_more(player) ? player->pads[seat].held : 0};
    while (player->next < tape->count && tape->strokes[player->next].tick <= player->tick) {
        Stroke stroke = tape->strokes[player->next++];
        if (!stroke.joins)
            player->pads[stroke.seat] = (Pad){stroke.held, stroke.pressed, stroke.released};
        else if (match->status.seats[stroke.seat].open)
            match_join(match, stroke.seat);
    }
    player->tick += tape_player_has_more(player);
    return match_tick(match, player->pads);
}
