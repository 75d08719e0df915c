// What a screen is told in one tick: the sum of the events so far.
#pragma once

#include "engine/event.h"

enum { CHOOSE_BUTTONS = BUTTON_A | BUTTON_START, CANCEL_BUTTONS = BUTTON_B | BUTTON_BACK };
enum { SWITCH_LOG_LENGTH = 6, LONGEST_WAIT = 1 << 30 };
enum { DEAF_TICKS = TICKS_PER_SECOND }; // for presses that were meant for what came before

// Zeroed, nothing has happened.
typedef struct {
    Pad pads[PLAYERS];
    Buttons repeats[PLAYERS]; // directions pressed, or held long enough to repeat
    int stick_ticks[PLAYERS];
    int idle; // ticks since the last press or release
    bool conditions[CONDITION_COUNT];
    char facts[FACT_COUNT][FACT_SIZE];
    bool interrupted[PLAYERS]; // in this tick, the player lost their controls or the picture
    int switches_held;
    RawPress switch_log[SWITCH_LOG_LENGTH]; // the latest to go down, first
} ShellInput;

bool input_take(ShellInput *input, const InputEvent *event); // false if it changes nothing
void input_begin_tick(ShellInput *input);
void input_end_tick(ShellInput *input);

// Of either player.
static inline Buttons input_pressed(const ShellInput *input)
{
    return input->pads[0].pressed | input->pads[1].pressed;
}
static inline Buttons input_held(const ShellInput *input)
{
    return input->pads[0].held | input->pads[1].held;
}
static inline Buttons input_repeats(const ShellInput *input)
{
    return input->repeats[0] | input->repeats[1];
}
