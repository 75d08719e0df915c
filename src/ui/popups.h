// Points and short words that rise from where they were won. No rule reads them.
#pragma once

#include "base/log.h"
#include "canvas/frame.h"

enum { MAX_POPUPS = 4 };

typedef struct {
    Point at;
    int ticks_left;
    char text[12];
} Popup;

// Zeroed, it shows nothing. The oldest makes way for a new one.
typedef struct {
    Popup items[MAX_POPUPS];
    int next;
} Popups;

// `at` is the middle of the text's top edge as it sets out.
PRINTF_LIKE(3) void popups_add(Popups *popups, Point at, const char *format, ...);
void popups_tick(Popups *popups);
// In the open layer, and kept within `bounds`.
void popups_draw(const Popups *popups, Rect bounds, Frame *frame);
