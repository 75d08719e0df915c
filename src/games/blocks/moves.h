// Finds every place where a piece can come to rest, by the shifts, turns and drops of a real hand.
#pragma once

#include "games/blocks/rules.h"

enum { MAX_POSITIONS = 160 }; // bounds the work of one search

typedef enum {
    MOVE_NONE,
    MOVE_CLOCKWISE,
    MOVE_ANTICLOCKWISE,
    MOVE_LEFT,
    MOVE_RIGHT,
    MOVE_SINK
} Move;

typedef struct {
    Piece piece;
    int fallen; // parts of a row
    int length; // of the shortest way here
    Move first; // on that way
    bool rests;
} Position;

typedef struct {
    int count;
    Position positions[MAX_POSITIONS]; // nearest first
} Reach;

// `fall_per_move` is how far gravity takes the piece between two presses, in parts of a row.
void moves_explore(Reach *reach, const Well *well, Piece piece, int fallen, int fall_per_move);
// The first move on the way to rest at `goal`; MOVE_NONE if there is no way.
Move moves_towards(const Well *well, Piece piece, int fallen, int fall_per_move, Piece goal);

bool moves_same_place(Piece a, Piece b);
