// Turns a stick and buttons into what the player means: auto-shift, guarded drops, the hold chord.
#pragma once

#include "games/blocks/rules.h"

enum {
    DROP_GUARD_TICKS = 2, // a stick bound for a corner may close "up" this much sooner
    CHORD_TICKS = 4,      // A and B this close together mean hold
};

typedef struct {
    int shift;   // columns; right is positive
    bool tapped; // the shift is a new press, not a repeat
    int turn;
    bool hold, soft_drop, hard_drop;
} Intent;

typedef struct {
    int direction, shift_wait;
    int drop_wait; // 0 unless a hard drop is about to happen
    int chord_left;
    bool down_is_fresh;
} Gesture;

Intent gesture_read(Gesture *gesture, const Rules *rules, Pad pad);
// A drop meant for one piece must not reach the next.
void gesture_forget_drops(Gesture *gesture);
