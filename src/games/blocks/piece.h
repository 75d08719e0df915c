// A falling piece or item, and how it moves: the Super Rotation System.
#pragma once

#include "games/blocks/well.h"

enum { PIECE_BOX = 4, TURNS = 4, KICKS = 5, CLOCKWISE = 1, ANTICLOCKWISE = -1 };

typedef enum { SPIN_NONE, SPIN_MINI, SPIN_FULL } Spin;

typedef struct {
    Kind kind;
    int x, y;  // the bottom left of its box
    int turn;  // quarter turns clockwise
    Spin spin; // what it would count as if it locked here
} Piece;

Piece piece_at_entry(Kind kind);

// Fills `spots` with the tiles that it covers, and returns how many.
int piece_spots(Piece piece, Point spots[PIECE_BOX * PIECE_BOX]);
Rect piece_bounds(Piece piece);

bool piece_fits(const Well *well, Piece piece);
bool piece_rests(const Well *well, Piece piece);

// Each of these leaves the piece as it was if it cannot move.
bool piece_shift(const Well *well, Piece *piece, int dx);
bool piece_turn(const Well *well, Piece *piece, int direction);
int piece_fall(const Well *well, Piece *piece, int most_rows); // returns the rows fallen

Piece piece_landed(const Well *well, Piece piece);
void piece_stamp(Well *well, Piece piece);
