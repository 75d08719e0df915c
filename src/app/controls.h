// Turns the panels, or a terminal's keys, into the cabinet's events.
#pragma once

#include "app/cabinet.h"
#include "app/meter.h"
#include "platform/input/router.h"
#include "platform/terminal/keyboard.h"

// How presses are to be taken until further notice.
typedef struct {
    int keyboard_player;            // as router_route takes it
    const uint8_t *keystroke_ticks; // as a TerminalKeyboard takes them
    bool holds_places;              // a device that is plugged in moves nobody else
    bool bot_plays;                 // people may only pause and leave
} Routing;

typedef struct {
    Cabinet *cabinet;
    Meter *meter;
    bool in_terminal;
    Routing routing;
    Router router;
    TerminalKeyboard keyboard;
    Inputs *inputs; // NULL in a terminal, and while suspended
} Controls;

void controls_resume(Controls *controls);
void controls_suspend(Controls *controls);
void controls_let_go(Controls *controls); // of all that is held, before a suspension that will end

void controls_configure(Controls *controls);
void controls_rescan(Controls *controls);
bool controls_read(Controls *controls); // false once the terminal has gone
