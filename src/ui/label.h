// Text in a frame.
#pragma once

#include "base/log.h"
#include "canvas/frame.h"

// At any position, with or without a background.
void label_at(Frame *frame, int x, int y, Colour ink, Colour paper, const char *text);
void label_shadowed(Frame *frame, int x, int y, Colour ink, const char *text); // for over scenery

// On the grid: starting at `col`, centred on it, or ending just before it.
PRINTF_LIKE(5) void label(Frame *frame, int col, int row, Colour ink, const char *format, ...);
PRINTF_LIKE(5)
void label_centred(Frame *frame, int col, int row, Colour ink, const char *format, ...);
PRINTF_LIKE(5)
void label_right(Frame *frame, int col, int row, Colour ink, const char *format, ...);
