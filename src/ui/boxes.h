// Text on a ground of its own: tags, boxes, and choices side by side.
#pragma once

#include "ui/label.h"

// On a strip of `paper`, a cell longer than the text at each end. Returns the strip.
Slot draw_tag(Frame *frame, Slot slot, Colour ink, Colour paper, const char *text);
// The same, but a text that is too long takes the rows above as well.
void draw_tags(Frame *frame, Slot slot, Colour ink, Colour paper, const char *text);
// Opens a layer. The heading may be NULL.
void draw_box(Frame *frame, Rect area, Colour colour, const char *heading);
// If they do not all fit, the chosen one shows alone, between arrows. Returns what they take.
Slot draw_choices(Frame *frame, Slot slot, const char *const *messages, int count, int chosen,
                  Colour colour);
