// The terminal's keys as controls. Where it never tells of a release, a keystroke holds its
// control for as long as the game asks, and key repeat keeps it held.
#pragma once

#include "platform/input/inputs.h"
#include "platform/terminal/key_decoder.h"

enum { TERMINAL_KEYS = 128 };

typedef struct {
    bool down;
    Target target;
    int ticks_left; // 0 if the terminal will tell of its release
    int age;        // ticks since its last keystroke
} HeldKey;

typedef struct {
    KeyDecoder decoder;
    Keymap keymap;
    InputListener listener;
    const uint8_t *keystroke_ticks; // by control, as a Game gives them; NULL for taps
    int quiet_ticks;
    HeldKey keys[TERMINAL_KEYS];
} TerminalKeyboard;

void keyboard_configure(TerminalKeyboard *keyboard, const Profiles *profiles,
                        const InputSettings *settings);
void keyboard_feed(TerminalKeyboard *keyboard, const uint8_t *bytes, size_t count);
void keyboard_tick(TerminalKeyboard *keyboard); // after each tick of the game
void keyboard_release_all(TerminalKeyboard *keyboard);
