// Scores placements and the wells that they leave, by the eight features and the weights of the
// BCTS controller (Thiery and Scherrer). Values are in hundredths; higher is better.
#pragma once

#include "games/blocks/piece.h"

typedef struct {
    int row_transitions, column_transitions;
    int holes, hole_depth, rows_with_holes;
    int shafts;        // each counts 1 + 2 + ... down its depth
    int deepest_shaft; // that column's share
} Features;

typedef struct {
    int lines;
    int height_value, erosion_value;
} Placement;

// Locks the piece into the well, and clears any lines.
Placement judge_place(Well *well, Piece piece);
Features judge_features(const Well *well);
int judge_value(Features features);

// Rows whose one gap is open to the sky.
int judge_ready_rows(const Well *well);
// Whether a T could be turned into a notch of this well to clear two lines.
bool judge_has_spin_slot(const Well *well);
