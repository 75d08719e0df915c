// Lists the mistakes found in files, and shows the chosen one whole.
#include "shell/service/service.h"
#include "ui/paragraph.h"

enum { LEFT = 3, LIST_COLS = STAGE_COLS - 2 * LEFT, LIST_ROW = 6, LIST_ROWS = 7 };
enum { DETAIL_ROW = LIST_ROW + LIST_ROWS + 1, DETAIL_ROWS = 6 };

typedef struct {
    Screen screen;
    List list;
} ProblemList;

static Transition tick(void *self, const ShellInput *input, ShellOutput *output)
{
    output_steer(output, &((ProblemList *)self)->list, buttons_y(input_repeats(input)));
    return service_leave_on_any_button(input);
}

void service_draw_problems(const List *shown, const Problems *problems, Frame *frame)
{
    draw_box(frame, grid_rect(LEFT - 1, DETAIL_ROW, LIST_COLS + 2, DETAIL_ROWS + 2), theme->alarm,
             FORMAT(_("%d of %d"), shown->cursor + 1, problems->count));
    paragraph(frame, slot_from(LEFT + 1, DETAIL_ROW + 1, LIST_COLS - 2), DETAIL_ROWS, theme->bright,
              problems->lines[shown->cursor]);
    ListView list = list_draw(
        shown, (ListShape){LEFT, LIST_ROW, LIST_COLS, LIST_ROWS, 1, 1, false, theme->alarm}, frame);
    for (int i = list.first; i < list.end; i++)
        list_draw_item(&list, i, theme->soft, problems->lines[i], NULL, frame);
}

static void draw(const void *self, const ShellView *view, Frame *frame)
{
    const List *list = &((const ProblemList *)self)->list;
    service_draw_backdrop(view, _("Problems"), frame);
    if (list->count == 0)
        label(frame, slot_across(11, STAGE_COLS), theme->bright, _("None found"));
    else
        service_draw_problems(list, &view->data->problems, frame);
    view_draw_footer(view, _("↑↓ scroll  B back"), _("↑↓ scroll  Esc back"), frame);
}

Screen *problems_screen(CabinetData *data)
{
    static const ScreenType type = {"service", tick, draw, .patience = TEST_PATIENCE};
    ProblemList *problems = screen_new(&type, sizeof *problems);
    problems->list = list_at(min(data->problems.count, PROBLEMS_KEPT), 0);
    return &problems->screen;
}
