// Turns the sticks to match a board that is turned. This comes before the recording, so that one
// recording gives one game on any screen.
#pragma once

#include "engine/event.h"

enum { DIRECTIONS = CONTROL_RIGHT + 1 };

// Zeroed, both are at rest.
typedef struct {
    bool held[PLAYERS][DIRECTIONS];
    Control means[PLAYERS][DIRECTIONS]; // for as long as it is held
} Sticks;

// What a press means on a board that the player sees turned clockwise by so many quarters.
Press sticks_turn(Sticks *sticks, Press press, int turns);
// Whether a direction is held that went down before the board was turned so.
bool sticks_lag(const Sticks *sticks, int player, Control direction, int turns);
