// All that was pressed in one match, tick by tick, so that it can be played again.
#pragma once

#include "engine/match.h"

enum { MAX_STROKES = 40000, LONGEST_TAPE = 12 * 3600 * TICKS_PER_SECOND };

// A seat's pad in a tick when it changes; or else that a player joins there, before that tick.
typedef struct {
    int tick;
    uint8_t seat : 1;
    bool joins : 1;
    uint8_t held, pressed, released;
} Stroke;

// Zeroed, it is empty.
typedef struct {
    Stroke *strokes;
    int count, room, ticks;
    bool ran_out; // the match outlasted it
    Buttons held[PLAYERS];
} Tape;

void tape_rewind(Tape *tape); // to record, with all the room that it could need
void tape_free(Tape *tape);
Tape tape_copy(const Tape *tape);
void tape_add(Tape *tape, Stroke stroke);
void tape_record_tick(Tape *tape, const Pad seats[PLAYERS]);
void tape_record_join(Tape *tape, int seat);

// It has a copy of its own. Zeroed, it has nothing to play.
typedef struct {
    Tape tape;
    int tick, next;
    Pad pads[PLAYERS];
} TapePlayer;

void tape_player_load(TapePlayer *player, const Tape *tape); // NULL empties it
bool tape_player_has_more(const TapePlayer *player);
Cues tape_player_tick(TapePlayer *player, Match *match);
