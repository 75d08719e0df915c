// Ends a game that has been walked away from, after a countdown that any press stops.
#pragma once

#include "shell/screen.h"

// Ticks until the game on this screen ends; LONGEST_WAIT if it will not.
int idle_ticks_left(const Screen *screen, const ShellInput *input, const CabinetData *data);
bool idle_is_counted_aloud(int ticks_left);
void idle_draw(int ticks_left, const ShellView *view, Frame *frame);
