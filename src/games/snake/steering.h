// Turns presses into the turns that the player meant, and keeps them for the steps to come.
#pragma once

#include "engine/controls.h"
#include "games/snake/level.h"

enum {
    MAX_TURNS = 3,
    SETTLE_TICKS = 5, // longer than a stick takes to spring back through a diagonal
};

typedef struct {
    Direction turns[MAX_TURNS];
    int count;
    int steady_ticks; // since the stick last moved
} Steering;

Buttons snake_button(Direction direction);

// True if a turn was queued.
bool snake_steer(Steering *steering, Direction heading, Pad pad);
Direction snake_next_heading(const Steering *steering, Direction heading);
void snake_drop_turn(Steering *steering);
