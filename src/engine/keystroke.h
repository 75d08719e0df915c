// What a control types at an outside program: a Unicode character, or one of these keys.
#pragma once

#include <stdint.h>

typedef uint32_t Keystroke; // 0 is none

enum {
    FIRST_NAMED_STROKE = 0x110000,
    STROKE_UP = FIRST_NAMED_STROKE, // these four are in the order of the stick's controls
    STROKE_DOWN,
    STROKE_LEFT,
    STROKE_RIGHT,
    STROKE_ENTER,
    STROKE_TAB,
    STROKE_BACKSPACE,
    STROKE_ESC,
    STROKE_INSERT,
    STROKE_DELETE,
    STROKE_HOME,
    STROKE_END,
    STROKE_PAGE_UP,
    STROKE_PAGE_DOWN,
    STROKE_CTRL, // a terminal never hears these three
    STROKE_ALT,
    STROKE_SHIFT,
    STROKE_F1,
    STROKE_F12 = STROKE_F1 + 11,
};

Keystroke keystroke_parse(const char *text); // 0 if it is neither a character nor a key's name
const char *keystroke_name(Keystroke stroke, char out[8]);
