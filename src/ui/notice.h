// The card on which a game announces something. It slides in from the nearer edge, top or bottom.
#pragma once

#include "ui/banner.h"

enum { NOTICE_LINES = 2 };

typedef struct {
    int row;
    int ticks; // since it set out, or until it must be gone, whichever is less
    Colour colour;
    bool open;            // with no panel, so that play shows through
    const char *headline; // this and each line may be NULL
    const char *lines[NOTICE_LINES];
} Notice;

static inline int notice_ticks(int age, int lasts)
{
    return min(age, lasts - age);
}

// It is as large as its words need, and leaves a layer open.
void notice_draw(Frame *frame, BannerFont *font, Notice notice);
