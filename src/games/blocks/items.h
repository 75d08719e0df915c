// What each item does to a well.
#pragma once

#include "games/blocks/piece.h"

enum { SATELLITE_SHOTS = 10, BIRD_EGGS = 8, FORKLIFT_ROWS = 4 };

// The satellite and the bird act again and again as they fall. The rest act once, on landing.
int item_shots(Kind kind);

// The tiles that it would act on from where it is. There may be none.
Rect item_reach(const Well *well, Piece item);

// Acts on those tiles, and returns how many blocks it destroyed. It may leave rows full.
int item_act(Well *well, Piece item);

// The weight's action a row at a time: it destroys what it stands on, and sinks into its place.
int item_crush_row(Well *well, Piece *weight);
