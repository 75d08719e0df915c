// Merges every switch that works a control into one, and lends a plain keyboard's keys to
// whoever is playing alone.
#pragma once

#include "platform/input/keymap.h"

// A zeroed router is ready.
typedef struct {
    int switches[PLAYERS][CONTROL_COUNT]; // how many are down
    // For shared keys: how many are down, and whom they serve until they are all let go.
    int shared[PLAYERS][CONTROL_COUNT], lent_to[PLAYERS][CONTROL_COUNT];
    // The same for the switches that have two meanings.
    int extras[PLAYERS][CONTROL_COUNT];
    bool as_extra[PLAYERS][CONTROL_COUNT];
    bool for_program; // they take the second
} Router;

// `keyboard_player` is -1 when two people share the keyboard. True if `press` is a change.
bool router_route(Router *router, Target target, bool down, int keyboard_player, Press *press);
