#include "engine/keystroke.h"

#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "base/utf8.h"

static const char *const key_names[] = {
    "Up",   "Down", "Left",   "Right",    "Enter", "Tab", "Backspace", "Esc", "Insert", "Delete",
    "Home", "End",  "PageUp", "PageDown", "Ctrl",  "Alt", "Shift",     "F1",  "F2",     "F3",
    "F4",   "F5",   "F6",     "F7",       "F8",    "F9",  "F10",       "F11", "F12",    NULL};

static const struct {
    const char *name;
    Keystroke stroke;
} other_names[] = {
    {"Space", ' '},
    {"Spacebar", ' '},
    {"Semicolon", ';'},
    {"Hash", '#'},
    {"Comma", ','},
    {"Return", STROKE_ENTER},
    {"Escape", STROKE_ESC},
    {"Del", STROKE_DELETE},
    {"PgUp", STROKE_PAGE_UP},
    {"PgDn", STROKE_PAGE_DOWN},
    {"Page Up", STROKE_PAGE_UP},
    {"Page Down", STROKE_PAGE_DOWN},
    {"Control", STROKE_CTRL},
    {"LeftCtrl", STROKE_CTRL},
    {"LeftAlt", STROKE_ALT},
    {"LeftShift", STROKE_SHIFT},
};

Keystroke keystroke_parse(const char *text)
{
    bool as_for_a_panel = text_starts_with(text, "KEY_"); // where KEY_Q is no capital
    text += as_for_a_panel ? strlen("KEY_") : 0;
    const char *rest = text;
    uint32_t first = utf8_next(&rest);
    if (first && !*rest)
        return as_for_a_panel && first >= 'A' && first <= 'Z' ? first - 'A' + 'a' : first;
    for (int i = 0; i < COUNT(other_names); i++)
        if (text_same(text, other_names[i].name))
            return other_names[i].stroke;
    int index = text_index(key_names, text);
    return index < 0 ? 0 : (Keystroke)(FIRST_NAMED_STROKE + index);
}

const char *keystroke_name(Keystroke stroke, char out[8])
{
    if (stroke >= FIRST_NAMED_STROKE)
        return key_names[stroke - FIRST_NAMED_STROKE];
    out[utf8_encode(stroke, out)] = '\0';
    return stroke == ' ' ? "Space" : out;
}
