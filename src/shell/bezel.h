// Decorates the screen that the stage leaves spare.
#pragma once

#include "shell/view.h"

typedef struct {
    const Match *match;
    ScoreTable table;
    bool is_played; // by people, so that its title shows
    bool restless;
} Bezel;

void bezel_draw(const Bezel *bezel, const ShellView *view, Frame *frame);
