#include "shell/service/service.h"

#include "shell/decor.h"
#include "ui/paragraph.h"

enum { LIST_COLS = 54, LIST_ROW = 6, LIST_ROWS = 13, BOX_COLS = 48 };

void service_draw_backdrop(const ShellView *view, const char *title, Frame *frame)
{
    const char *warning =
        *view->warnings->device ? view->warnings->device : view->warnings->storage;
    frame_rect(frame, WHOLE_STAGE, theme->night);
    draw_panel(frame, grid_rect(0, 0, STAGE_COLS, LAST_ROW), BORDER_DOUBLE, theme->faint,
               NO_COLOUR);
    draw_heading(view, slot_across(2, STAGE_COLS), theme->gold, title, frame);
    draw_tag(frame, slot_across(0, STAGE_COLS), theme->soft, theme->night, title);
    if (*warning)
        draw_tag(frame, slot_around(MIDDLE_COL, LAST_ROW - 1, STAGE_COLS - 2), theme->alarm,
                 theme->night, warning);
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

Answer question_tick(int *yes, const ShellInput *input, ShellOutput *output)
{
    Buttons pressed = input_pressed(input);
    output_step(output, yes, buttons_x(pressed), 2);
    if (!(pressed & (CHOOSE_BUTTONS | CANCEL_BUTTONS)))
        return ANSWER_NONE;
    bool agreed = *yes && pressed & CHOOSE_BUTTONS;
    output_sound(output, agreed ? SOUND_SELECT : SOUND_BACK);
    return agreed ? ANSWER_YES : ANSWER_NO;
}

void question_draw(const ShellView *view, const char *question, const char *detail, int yes,
                   Frame *frame)
{
    static const char *const choices[] = {N_("No"), N_("Yes")};
    draw_box(frame, grid_rect(MIDDLE_COL - BOX_COLS / 2, 8, BOX_COLS, 8), theme->alarm,
             _("Are you sure?"));
    label(frame, slot_across(10, BOX_COLS), theme->bright, question);
    paragraph(frame, slot_across(11, BOX_COLS), 2, theme->soft, detail);
    draw_choices(frame, slot_across(13, BOX_COLS), choices, COUNT(choices), yes, theme->alarm);
    view_draw_footer(view, _("←→ choose  A confirm"), _("←→ choose  Enter confirm"), frame);
}
