// What a player can press, and how one tick sees it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { PLAYERS = 2, TICKS_PER_SECOND = 60 };

typedef enum {
    CONTROL_UP,
    CONTROL_DOWN,
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_A,
    CONTROL_B,
    CONTROL_C,
    CONTROL_START,
    CONTROL_COIN,
    CONTROL_BACK,
    CONTROL_SERVICE,
    CONTROL_D, // from here, for outside programs alone
    CONTROL_E,
    CONTROL_F,
    CONTROL_G,
    CONTROL_H,
    CONTROL_COUNT,
} Control;

extern const char *const control_names[CONTROL_COUNT + 1]; // ends with NULL

// A set of controls.
typedef unsigned Buttons;

enum {
    BUTTON_UP = 1 << CONTROL_UP,
    BUTTON_DOWN = 1 << CONTROL_DOWN,
    BUTTON_LEFT = 1 << CONTROL_LEFT,
    BUTTON_RIGHT = 1 << CONTROL_RIGHT,
    BUTTON_A = 1 << CONTROL_A,
    BUTTON_B = 1 << CONTROL_B,
    BUTTON_C = 1 << CONTROL_C,
    BUTTON_START = 1 << CONTROL_START,
    BUTTON_COIN = 1 << CONTROL_COIN,
    BUTTON_BACK = 1 << CONTROL_BACK,
    BUTTON_SERVICE = 1 << CONTROL_SERVICE,
    BUTTON_D = 1 << CONTROL_D,
    BUTTON_E = 1 << CONTROL_E,
    BUTTON_F = 1 << CONTROL_F,
    BUTTON_G = 1 << CONTROL_G,
    BUTTON_H = 1 << CONTROL_H,
    EXTRA_BUTTONS = BUTTON_D | BUTTON_E | BUTTON_F | BUTTON_G | BUTTON_H,
    STICK_BUTTONS = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT,
    PLAY_BUTTONS = STICK_BUTTONS | BUTTON_A | BUTTON_B | BUTTON_C, // all that a game is shown
};

// A tap shorter than a tick is in `pressed` and `released`, but never in `held`.
typedef struct {
    Buttons held, pressed, released;
} Pad;

// One control going down or up.
typedef struct {
    int player;
    Control control;
    bool down;
} Press;

void pad_apply(Pad *pad, Control control, bool down);
// The pad of the next tick, for a player who now holds exactly `held`.
Pad pad_after(Pad pad, Buttons held);

// -1, 0 or 1; right and down are positive.
static inline int buttons_x(Buttons buttons)
{
    return !!(buttons & BUTTON_RIGHT) - !!(buttons & BUTTON_LEFT);
}
static inline int buttons_y(Buttons buttons)
{
    return !!(buttons & BUTTON_DOWN) - !!(buttons & BUTTON_UP);
}

// Rounded up, as a countdown shows them.
static inline int whole_seconds(int ticks)
{
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

static inline uint32_t hundredths_in(int ticks)
{
    return (uint32_t)((int64_t)ticks * 100 / TICKS_PER_SECOND);
}
