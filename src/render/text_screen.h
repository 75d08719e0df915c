// A frame as a terminal can show it: 80x24 characters, each with two colours.
#pragma once

#include <stdio.h>

#include "base/utf8.h"
#include "canvas/frame.h"

typedef struct {
    Glyph glyph;    // 0 in the second half of a wide character
    Glyph marks[2]; // combining, or 0
    Colour ink, paper;
    Glyph colourless; // what reads better with no colour at all, or 0
} TextCell;

typedef struct {
    TextCell cells[STAGE_ROWS][STAGE_COLS];
} TextScreen;

enum { TEXT_CELL_BYTES = 3 * UTF8_MAX };

// Blocks are composed at 160x96 and reduced to quadrants; text snaps to the nearest cell.
void text_screen_compose(TextScreen *screen, const Frame *frame);
int text_cell_encode(const TextCell *cell, char *out); // UTF-8; returns the length
void text_screen_print(const TextScreen *screen, FILE *stream);
