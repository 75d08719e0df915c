// One player's side of the game: a well, the piece in it, and the score.
#pragma once

#include "games/blocks/cues.h"
#include "games/blocks/dealer.h"
#include "games/blocks/garbage.h"
#include "games/blocks/gesture.h"
#include "games/blocks/items.h"

enum {
    ENTRY_TICKS = 6,  // between pieces
    CLEAR_TICKS = 20, // in place of that, when rows go
    BLAST_TICKS = 32, // or after a weight, bomb or forklift
    MAX_LOCK_RESETS = 15,
    SHOT_TICKS = 50, // an item fires by itself this often
    DANGER_HEIGHT = 16,
    TOP_SCORE = 999999999,
};

typedef enum { SIDE_WAITING, SIDE_STEERING, SIDE_CRUSHING, SIDE_BURIED } SidePhase;

// The piece in play, from its entry to its lock.
typedef struct {
    Piece piece;
    int fallen; // parts of a row
    int lowest, rest_ticks, resets;
    int shots, shot_wait;
    bool from_hold;
} Flight;

// Details of the latest events, which hold for as long as no cue of their kind follows.
typedef struct {
    Piece piece; // that locked or acted
    int dropped; // rows of its hard drop
    Rect reach;  // of an item
    Well struck; // before the item acted
    Well full;   // before rows went
    RowSet rows; // that went
    Award award;
    int sent, risen;
} Report;

typedef struct {
    Rules rules;
    SidePhase phase;
    int pause; // ticks in which nothing moves
    Well well;
    Flight flight;
    Dealer dealer;
    Garbage garbage;
    Gesture gesture;
    Intent early; // pressed late in a pause, and carried out after it
    Kind held;
    int held_shots;
    Streak streak;
    int charge; // towards the next item
    int first_level, lines, gravity;
    uint32_t score;
    unsigned situation; // changes whenever a plan for the piece would be out of date
    bool in_danger;
    Report report;
} Side;

// Sides that start from the same seed and round get the same pieces.
void side_start(Side *side, Rules rules, int level, uint32_t seed, int round);
Cues side_tick(Side *side, Pad pad);
void side_add_points(Side *side, int points);
void side_receive(Side *side, int garbage_rows);

int side_level(const Side *side);
int side_gravity(const Side *side, Kind kind);
bool side_can_hold(const Side *side);
bool side_has_piece(const Side *side);
