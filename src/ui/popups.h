// Points and short words that rise from where they were won. No rule reads them.
#pragma once

#include "canvas/frame.h"
#include "ui/messages.h"

enum { MAX_POPUPS = 4 };

typedef struct {
    Point at; // the middle of its top edge as it sets out
    int ticks_left;
    const char *message; // NULL for points
    int points;
} Popup;

// Zeroed, it shows nothing. The oldest makes way for a new one.
typedef struct {
    Popup items[MAX_POPUPS];
    int next;
} Popups;

void popups_say(Popups *popups, Point at, const char *message);
void popups_score(Popups *popups, Point at, int points);
void popups_tick(Popups *popups);
// In the open layer, and kept within `bounds`.
void popups_draw(const Popups *popups, Rect bounds, Frame *frame);
