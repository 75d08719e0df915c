#include "ui/boxes.h"

#include "base/utf8.h"
#include "ui/paragraph.h"

enum { MOST_TAG_ROWS = 3 };
enum { CHOICE_PADDING = 3 }; // its tag's two ends, and a pointer

Slot draw_tag(Frame *frame, Slot slot, Colour ink, Colour paper, const char *text)
{
    Slot strip = slot_narrowed(slot, utf8_columns(text) + 2);
    frame_rect(frame, grid_rect(strip.col, strip.row, strip.cols, 1), paper);
    frame_glyph(frame, COLS(strip.col), ROWS(strip.row), GLYPH_WORD_SPACE, ink, NO_COLOUR);
    frame_glyph(frame, COLS(strip.col + strip.cols - 1), ROWS(strip.row), GLYPH_WORD_SPACE, ink,
                NO_COLOUR);
    label(frame, slot_from(strip.col + 1, strip.row, strip.cols - 2), ink, text);
    return strip;
}

void draw_tags(Frame *frame, Slot slot, Colour ink, Colour paper, const char *text)
{
    if (utf8_columns(text) + 2 <= slot.cols) {
        draw_tag(frame, slot, ink, paper, text);
        return;
    }
    int rows = min(MOST_TAG_ROWS, paragraph_rows(slot.cols - 2, text));
    slot.row -= rows - 1;
    frame_rect(frame, grid_rect(slot.col, slot.row, slot.cols, rows), paper);
    paragraph(frame, slot_centred(slot.col + 1, slot.row, slot.cols - 2), rows, ink, text);
}

void draw_box(Frame *frame, Rect area, Colour colour, const char *heading)
{
    int cols = area.width / COLS(1);
    frame_layer(frame, LAYER_SCENERY, 0, 0);
    draw_panel(frame, area, BORDER_ROUND, colour, theme->panel);
    if (heading)
        draw_tag(frame, slot_around(area.x / COLS(1) + cols / 2, area.y / ROWS(1), cols - 2),
                 colour, theme->panel, heading);
}

Slot draw_choices(Frame *frame, Slot slot, const char *const *messages, int count, int chosen,
                  Colour colour)
{
    int cols = 1;
    for (int i = 0; i < count; i++)
        cols += utf8_columns(_(messages[i])) + CHOICE_PADDING;
    if (cols > slot.cols || count == 1) {
        Slot within = {slot.col + 1, slot.row, slot.cols - 2, slot.align};
        Slot tag = draw_tag(frame, within, theme->night, colour, _(messages[chosen]));
        if (count > 1) {
            label(frame, slot_before(tag.col, tag.row, 1), colour, "◀");
            label(frame, slot_from(tag.col + tag.cols, tag.row, 1), colour, "▶");
        }
        return slot_narrowed(slot, tag.cols + 2);
    }
    Slot taken = slot_narrowed(slot, cols);
    for (int i = 0, col = taken.col; i < count; i++) {
        if (i == chosen)
            label(frame, slot_from(col, slot.row, 1), colour, "▶");
        Slot tag = draw_tag(frame, slot_from(col + 1, slot.row, cols),
                            i == chosen ? theme->night : theme->soft,
                            i == chosen ? colour : NO_COLOUR, _(messages[i]));
        col = tag.col + tag.cols;
    }
    return taken;
}
