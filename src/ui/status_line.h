// A row of figures, as every game has above or below its field. Add its parts from left to right.
// Where room is short it closes its gaps, shortens its gauge, and then leaves out its captions.
#pragma once

#include <uchar.h>

#include "ui/label.h"

enum { MAX_STATUS_PARTS = 20, STATUS_TEXT_SIZE = 128 };

typedef enum { PART_TEXT, PART_CAPTION, PART_GAUGE, PART_TRACK } StatusPartKind;

typedef struct {
    StatusPartKind kind;
    Align side;
    int gap; // before it
    int cols;
    Colour ink, paper;
    char text[STATUS_TEXT_SIZE];
    int part, whole;
} StatusPart;

// Zeroed, it is empty.
typedef struct {
    Align side; // where the parts that are added next go
    int count;
    StatusPart parts[MAX_STATUS_PARTS];
} StatusLine;

// Each of these two begins an item.
void status_text(StatusLine *line, Colour ink, const char *text);
void status_figure(StatusLine *line, const char *caption, Colour ink, const char *value);

// Each of these adds to the last item.
void status_value(StatusLine *line, Colour ink, const char *text);
void status_pips(StatusLine *line, const char32_t *lit_unlit, int lit, int count, Colour ink);
void status_gauge(StatusLine *line, int cols, int part, int whole, Colour ink);
void status_track(StatusLine *line, int cols, int part, int whole, Colour ink); // of a journey
void status_highlight(StatusLine *line, Colour paper);                          // its last part

StatusLine status_split_off(StatusLine *line, Align side); // for a row of its own

// Opens a layer. The paper, or NO_COLOUR, runs right across, but the parts keep to the slot.
void status_draw(StatusLine *line, Frame *frame, Slot slot, Colour paper);
