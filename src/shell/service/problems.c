// Lists the mistakes found in files, and shows the chosen one whole.
#include "shell/service/service.h"
#include "ui/paragraph.h"

typedef struct {
    Screen screen;
    List list;
} ProblemList;

static Transition tick(void *self, const ShellInput *input, ShellOutput *output)
{
    output_steer(output, &((ProblemList *)self)->list, buttons_y(input_repeats(input)));
    return service_leave_if_asked(input);
}

void service_draw_problems(const List *shown, const Problems *problems, Frame *frame)
{
    Rect body = service_body(frame);
    int half = body.height / 2, inset = frame_is_tall(frame),
        cursor = min(shown->cursor, problems->count - 1);
    draw_box(frame, grid_rect(body.x - 1 + inset, body.y + half, body.width + 2 - 2 * inset, half),
             theme->alarm, FORMAT(_("%d of %d"), cursor + 1, problems->count));
    paragraph(frame, slot_from(body.x + 1, body.y + half + 1, body.width - 2), half - 2,
              theme->bright, problems->lines[cursor]);
    ListView list = list_draw(
        shown, (ListShape){body.x, body.y, body.width, half - 1, 1, 1, false, theme->alarm}, frame);
    for (int i = list.first; i < list.end; i++)
        list_draw_item(&list, i, theme->soft, problems->lines[i], NULL, frame);
}

static void draw(const void *self, const ShellView *view, Frame *frame)
{
    const List *list = &((const ProblemList *)self)->list;
    service_draw_backdrop(view, _("Problems"), frame);
    if (list->count == 0 || view->data->problems.count == 0)
        label(frame, stage_slot(frame, 11), theme->bright, _("None found"));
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
