#include "shell/idle.h"

enum { COUNTDOWN_TICKS = 10 * TICKS_PER_SECOND, BOX_COLS = 44, BOX_ROW = 2 };

int idle_ticks_left(const Screen *screen, const ShellInput *input, const CabinetData *data)
{
    int limit = data_setting(data, SET_IDLE_SECONDS) * TICKS_PER_SECOND;
    // Someone may be holding fire; but a switch may also be stuck.
    if (screen->type->runs_match && input_held(input))
        limit *= 4;
    if (limit == 0 || !screen->type->awaits_player)
        return LONGEST_WAIT;
    return limit + COUNTDOWN_TICKS - min(input->idle, screen->ticks);
}

bool idle_is_counted_aloud(int ticks_left)
{
    return ticks_left <= COUNTDOWN_TICKS && ticks_left % TICKS_PER_SECOND == 0;
}

// It is small and high up, because the game goes on beneath it.
void idle_draw(int ticks_left, const ShellView *view, Frame *frame)
{
    if (ticks_left > COUNTDOWN_TICKS)
        return;
    draw_box(frame, grid_rect(MIDDLE_COL - BOX_COLS / 2, BOX_ROW, BOX_COLS, 4), theme->alarm,
             _("Still there?"));
    label(frame, stage_box_slot(frame, BOX_ROW + 1, BOX_COLS), view_pulse(view),
          FORMAT(_("Move, or the game ends in %d"), whole_seconds(ticks_left)));
    draw_gauge(frame,
               (Rect){COLS(MIDDLE_COL - 20), ROWS(BOX_ROW + 2) + PIXELS(1), COLS(40), PIXELS(2)},
               ticks_left, COUNTDOWN_TICKS, theme->alarm, theme->night);
}
