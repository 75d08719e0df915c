// Text that may take several lines.
#pragma once

#include "ui/label.h"

// From the slot's row down. What is left for the last row rolls there. Returns the rows taken.
int paragraph(Frame *frame, Slot slot, int rows, Colour ink, const char *text);
int paragraph_rows(int cols, const char *text); // that it would take, given enough
