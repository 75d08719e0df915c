// Which of a screen's modes suits a 60 Hz game that a small processor must paint.
#pragma once

#include "platform/display/display.h"

typedef struct {
    int width, height, millihertz;
    bool interlaced, preferred;
} Mode;

// Fills `order` with the indexes of the modes, best first.
void modes_rank(const Mode *modes, int count, const DisplayChoice *choice, int *order);
bool choice_is_met(const DisplayChoice *choice, const char *connector, const Mode *mode);
int mode_pixel_aspect(const Mode *mode);
