#include "shell/service/service.h"

#include "shell/decor.h"

enum { LIST_COLS = 54, LIST_ROW = 6, LIST_ROWS = 13, WARNING_TICKS = 4 * TICKS_PER_SECOND };

void service_draw_backdrop(const ShellView *view, const char *title, Frame *frame)
{
    const char *warnings[WARNING_KINDS];
    unsigned count = (unsigned)dashboard_warnings(view->dashboard, WARNING_KINDS, warnings);
    frame_rect(frame, WHOLE_STAGE, theme->night);
    draw_panel(frame, grid_rect(0, 0, STAGE_COLS, LAST_ROW), BORDER_DOUBLE, theme->faint,
               NO_COLOUR);
    draw_heading(view, slot_across(2, STAGE_COLS), theme->gold, title, frame);
    draw_tag(frame, slot_across(0, STAGE_COLS), theme->soft, theme->night, title);
    if (count > 0)
        draw_tag(frame, slot_around(MIDDLE_COL, LAST_ROW - 1, STAGE_COLS - 2), theme->alarm,
                 theme->night, warnings[view->clock / WARNING_TICKS % count]);
}

ListView service_draw_list(const List *list, Frame *frame)
{
    bool roomy = 2 * list->count - 1 <= LIST_ROWS;
    return list_draw(list,
                     (ListShape){MIDDLE_COL - LIST_COLS / 2, LIST_ROW, LIST_COLS, LIST_ROWS + roomy,
                                 1 + roomy, 1, false, theme->gold},
                     frame);
}

Transition service_leave_on_any_button(const ShellInput *input)
{
    return input_pressed(input) & (CHOOSE_BUTTONS | CANCEL_BUTTONS) ? POP : STAY;
}
