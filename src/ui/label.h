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
// Across the wide stage, or a box `cols` wide in the middle of it, clear of any border.
static inline Slot slot_across(int row, int cols)
{
    return slot_around(MIDDLE_COL, row, cols - 4);
}

// These follow the stage in use, which may be the tall one.
static inline int by_shape(const Frame *frame, int on_wide, int on_tall)
{
    return frame_is_tall(frame) ? on_tall : on_wide;
}
static inline int stage_cols(const Frame *frame)
{
    return frame_stage(frame).width / COLS(1);
}
static inline int stage_first_col(const Frame *frame)
{
    return frame_stage(frame).x / COLS(1);
}
static inline int stage_first_row(const Frame *frame)
{
    return frame_stage(frame).y / ROWS(1);
}
static inline int stage_last_row(const Frame *frame)
{
    return stage_first_row(frame) + frame_stage(frame).height / ROWS(1) - 1;
}
static inline Slot stage_slot(const Frame *frame, int row) // right across, clear of any border
{
    return slot_across(row, stage_cols(frame) + (frame_is_tall(frame) ? 2 : 0));
}
// In the middle of the stage, and no wider than it.
static inline Rect stage_box(const Frame *frame, int row, int cols, int rows)
{
    cols = min(cols, stage_cols(frame));
    return grid_rect(MIDDLE_COL - cols / 2, row, cols, rows);
}
static inline Slot stage_box_slot(const Frame *frame, int row, int cols) // clear of its border
{
    return cols < stage_cols(frame) ? slot_across(row, cols) : stage_slot(frame, row);
}
static inline void stage_fill_rows(Frame *frame, int row, int rows, Colour colour)
{
    frame_rect(frame, grid_rect(stage_first_col(frame), row, stage_cols(frame), rows), colour);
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
