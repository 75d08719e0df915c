// Lists the mistakes found in files.
#include "base/utf8.h"
#include "shell/widgets.h"

enum { TOP_ROW = 6, END_ROW = LAST_ROW - 2, TEXT_COLS = STAGE_COLS - 8 };

static int problems_kept(const Shell *shell)
{
    return min(shell->host->problems.count, PROBLEMS_KEPT);
}

static void problems_tick(Shell *shell)
{
    shell->cursor =
        clamp(shell->cursor + buttons_y(shell_repeats(shell)), 0, max(0, problems_kept(shell) - 1));
    service_leave_on_any_button(shell);
}

// Breaks at a space where it can. Returns the row after the last.
static int draw_wrapped(Frame *frame, int row, const char *text)
{
    for (; *text && row < END_ROW; row++) {
        int length = utf8_fit(text, TEXT_COLS), at_space = length;
        while (at_space > 0 && text[length] && text[at_space - 1] != ' ')
            at_space--;
        length = at_space > 0 ? at_space : length;
        label(frame, 5, row, BRIGHT, "%.*s", length, text);
        text += length;
    }
    return row;
}

static void problems_draw(const Shell *shell, Frame *frame)
{
    const Problems *problems = &shell->host->problems;
    service_draw_backdrop(shell, "Problems", frame);
    if (problems->count == 0)
        label_centred(frame, MIDDLE, 11, BRIGHT, "None found");
    else
        label_right(frame, STAGE_COLS - 3, END_ROW, SOFT, "%d of %d", shell->cursor + 1,
                    problems->count);
    for (int i = shell->cursor, row = TOP_ROW; i < problems_kept(shell) && row < END_ROW; i++) {
        label(frame, 3, row, ALARM, "•");
        row = draw_wrapped(frame, row, problems->lines[i]);
    }
    draw_hint(shell, "↑↓ scroll  B back", "↑↓ scroll  Esc back", frame);
}

void problems_open(Shell *shell)
{
    static const Screen screen = {
        .name = "service", .tick = problems_tick, .draw = problems_draw, .patience = TEST_PATIENCE};
    shell_show(shell, &screen);
}
