// The terminal as a screen: takes it over, shows frames on it, and gives it back.
#pragma once

#include "render/text_screen.h"

typedef struct {
    bool true_colour;
    bool painted; // `shown` is what it shows
    int cols, rows;
    TextScreen shown;
} Terminal;

bool terminal_is_present(void);
void terminal_take(Terminal *terminal); // again after a resize or a suspension
void terminal_restore(void);            // only if it was taken; safe in a signal handler
bool terminal_fits(const Terminal *terminal);
// False if the terminal has gone. A frame is dropped while it is behind.
bool terminal_show(Terminal *terminal, const Frame *frame);

int colour_to_256(Colour colour);
