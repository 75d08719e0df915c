// Turns a stick and buttons into what the player means: auto-shift, guarded drops, the hold chord.
#pragma once

#include "games/blocks/rules.h"

enum {
    DROP_GUARD_TICKS = 2, // a stick bound for a corner may close up or down this much sooner
    ROLL_GUARD_TICKS = 6, // and one that leaves a corner may linger there for less than this
    CHORD_TICKS = 4,      // A and B this close together mean hold
};

typedef struct {
    int shift;   // columns; right is positive
    bool tapped; // the shift is a new press, not a repeat
    int turn;    // quarter turns clockwise
    bool hold, hard_drop;
    bool nudge, soft_drop; // the first tick of a soft drop, and every tick of it
} Intent;

// Holds back a push up or down until it is clearly not part of a diagonal.
typedef struct {
    int wait; // 0 unless a push is being held back
    bool was_diagonal;
} Guard;

typedef struct {
    int direction, shift_wait;
    Guard up, down;
    bool lowering;
    int chord_left;
} Gesture;

Intent gesture_read(Gesture *gesture, const Rules *rules, Pad pad);
// A drop meant for one piece must not reach the next.
void gesture_forget_drops(Gesture *gesture);
