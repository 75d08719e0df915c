#include "shell/service/service.h"

#include "shell/decor.h"

enum { LIST_COLS = 54, WARNING_TICKS = 4 * TICKS_PER_SECOND };

void service_draw_backdrop(const ShellView *view, const char *title, Frame *frame)
{
    const char *warnings[WARNING_KINDS];
    unsigned count = (unsigned)dashboard_warnings(view->dashboard, WARNING_KINDS, warnings);
    int top = stage_first_row(frame), rows = view_footer_row(frame) - top;
    frame_rect(frame, frame_stage(frame), theme->night);
    draw_panel(frame, stage_box(frame, top, STAGE_COLS, rows), BORDER_DOUBLE, theme->faint,
               NO_COLOUR);
    draw_heading(view, stage_slot(frame, top + 2), theme->gold, title, frame);
    draw_tag(frame, stage_slot(frame, top), theme->soft, theme->night, title);
    if (count > 0)
        draw_tags(frame, slot_around(MIDDLE_COL, top + rows - 1, stage_cols(frame) - 2),
                  theme->alarm, theme->night, warnings[view->clock / WARNING_TICKS % count]);
}

Rect service_body(const Frame *frame)
{
    return frame_is_tall(frame) ? (Rect){stage_first_col(frame) + 1, -1, TALL_COLS - 2, 27}
                                : (Rect){3, 6, STAGE_COLS - 6, 16};
}

// Help goes under it. On the tall stage, a value may need its item's second row.
ListView service_draw_list(const List *list, Frame *frame)
{
    Rect body = service_body(frame);
    int cols = min(LIST_COLS, body.width), rows = body.height - by_shape(frame, 3, 6);
    bool roomy = frame_is_tall(frame) || 2 * list->count - 1 <= rows;
    return list_draw(list,
                     (ListShape){MIDDLE_COL - cols / 2, body.y, cols, rows + roomy, 1 + roomy, 1,
                                 false, theme->gold},
                     frame);
}

Transition service_leave_if_asked(const ShellInput *input)
{
    if (input_pressed(input) & BUTTON_SERVICE)
        return HOME;
    return input_pressed(input) & (CHOOSE_BUTTONS | CANCEL_BUTTONS) ? POP : STAY;
}
