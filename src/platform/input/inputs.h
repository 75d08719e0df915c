// All the input devices: finds them, reads them, and says which controls they work.
#pragma once

#include "engine/event.h"
#include "platform/input/pins.h"
#include "platform/input/seating.h"
#include "platform/system/clock.h"

// Every switch that goes down later comes up, with the same target, even if it is unplugged.
typedef struct {
    void *context;
    void (*control)(void *context, Target target, bool down, Nanoseconds time);
    void (*raw)(void *context, const RawPress *press); // optional
} InputListener;

typedef struct {
    int devices, forbidden;  // nodes in use, and nodes that may not be opened
    bool unplugged[PLAYERS]; // the player's panel is away, and its place is kept
    bool panel_unusable;     // there is a panel, but none that could work the menu
    bool keyboard_in_use;
    char pin_fault[PIN_FAULT_SIZE]; // or empty
} InputStatus;

typedef struct Inputs Inputs;

// The profiles must outlive it. With `grab`, keys do not reach the console.
Inputs *inputs_open(const Profiles *profiles, const InputSettings *settings, bool grab,
                    InputListener listener);
void inputs_close(Inputs *inputs);

int inputs_fd(const Inputs *inputs); // readable when there are events
void inputs_read(Inputs *inputs, Nanoseconds now);
Nanoseconds inputs_deadline(const Inputs *inputs); // when to read again, even with no events

void inputs_release_all(Inputs *inputs); // as if every switch had been let go
void inputs_rescan(Inputs *inputs);
void inputs_configure(Inputs *inputs, const InputSettings *settings);
// While a game is on, a device that is plugged in moves nobody else.
void inputs_hold_places(Inputs *inputs, bool hold);
const Panel *inputs_panel(const Inputs *inputs, int index); // NULL past the last
InputStatus inputs_status(const Inputs *inputs);
