#include "ui/label.h"

#include "base/utf8.h"

enum { REST_TICKS = 70, TICKS_PER_COL = 9, ELLIPSIS = U'…' };

// It rests at both ends, and then starts over.
static int rolled_cols(int hidden, unsigned age)
{
    int ticks = (int)(age % (unsigned)(2 * REST_TICKS + hidden * TICKS_PER_COL));
    return clamp((ticks - REST_TICKS) / TICKS_PER_COL, 0, hidden);
}

static void draw_part(Frame *frame, Slot slot, Colour ink, const char *text, int rolled)
{
    int end = slot.col + slot.cols;
    if (rolled > 0) {
        frame_glyph(frame, COLS(slot.col++), ROWS(slot.row), ELLIPSIS, ink, NO_COLOUR);
        text += utf8_fit(text, rolled);
        utf8_next(&text); // it lies under the ellipsis, or is cut in half
        text += utf8_fit(text, 0);
    }
    if (utf8_columns(text) > end - slot.col && end > slot.col)
        frame_glyph(frame, COLS(--end), ROWS(slot.row), ELLIPSIS, ink, NO_COLOUR);
    frame_text(frame, COLS(slot.col), ROWS(slot.row), ink, NO_COLOUR,
               FORMAT("%.*s", utf8_fit(text, end - slot.col), text));
}

void label_aged(Frame *frame, Slot slot, Colour ink, const char *text, unsigned age)
{
    int cols = utf8_columns(text);
    if (cols <= slot.cols)
        frame_text(frame, COLS(slot_narrowed(slot, cols).col), ROWS(slot.row), ink, NO_COLOUR,
                   text);
    else if (slot.cols > 0)
        draw_part(frame, slot, ink, text, rolled_cols(cols - slot.cols, age));
}
