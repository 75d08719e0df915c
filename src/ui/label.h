// Text, measured in cells and kept within a slot.
#pragma once

#include "base/text.h"
#include "canvas/shapes.h"
#include "ui/messages.h"
#include "ui/theme.h"

enum { MIDDLE_COL = STAGE_COLS / 2, LAST_ROW = STAGE_ROWS - 1 };

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

// The room for one line, in the open layer.
typedef struct {
    int col, row, cols;
    Align align;
} Slot;

static inline Slot slot_from(int col, int row, int cols)
{
    return (Slot){col, row, cols, ALIGN_LEFT};
}
static inline Slot slot_centred(int col, int row, int cols)
{
    return (Slot){col, row, cols, ALIGN_CENTRE};
}
static inline Slot slot_around(int middle_col, int row, int cols)
{
    return (Slot){middle_col - cols / 2, row, cols, ALIGN_CENTRE};
}
static inline Slot slot_before(int end_col, int row, int cols)
{
    return (Slot){end_col - cols, row, cols, ALIGN_RIGHT};
}
// Across the stage, or a box `cols` wide in the middle of it, clear of any border.
static inline Slot slot_across(int row, int cols)
{
    return slot_around(MIDDLE_COL, row, cols - 4);
}

// The part of a slot that something `cols` wide takes.
static inline Slot slot_narrowed(Slot slot, int cols)
{
    cols = clamp(cols, 0, max(0, slot.cols));
    int indents[] = {0, slot.cols / 2 - cols / 2, slot.cols - cols};
    return slot_from(slot.col + indents[slot.align], slot.row, cols);
}

// Text that is too long rolls through its slot as `age` counts ticks, with … where it is cut.
void label_aged(Frame *frame, Slot slot, Colour ink, const char *text, unsigned age);

static inline void label(Frame *frame, Slot slot, Colour ink, const char *text)
{
    label_aged(frame, slot, ink, text, frame->clock);
}
