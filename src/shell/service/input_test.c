// Shows every switch, and what it does.
#include "shell/service/service.h"

enum { LEAVE_TICKS = 2 * TICKS_PER_SECOND, IDLE_LEAVE_TICKS = 15 * TICKS_PER_SECOND };
enum { BOX_COLS = 36, LOG_ROW = 15 };

static Transition tick(void *self, const ShellInput *input, ShellOutput *output)
{
    (void)self, (void)output;
    return input->idle >= (input_held(input) & BUTTON_B ? LEAVE_TICKS : IDLE_LEAVE_TICKS) ? POP
                                                                                          : STAY;
}

static void draw_player(Pad pad, int player, int col, Frame *frame)
{
    static const struct {
        int middle, row, cols;
    } places[CONTROL_COUNT] = {{9, 1, 14}, {9, 3, 14}, {5, 2, 8},   {14, 2, 10},
                               {21, 2, 4}, {25, 2, 4}, {29, 2, 4},  {5, 5, 8},
                               {13, 5, 8}, {21, 5, 8}, {30, 5, 10}, {21, 3, 4},
                               {25, 3, 4}, {29, 3, 4}, {33, 2, 4},  {33, 3, 4}};
    draw_box(frame, grid_rect(col, 6, BOX_COLS, 7), theme->soft,
             FORMAT(_("Player %d"), player + 1));
    for (int control = 0; control < CONTROL_COUNT; control++) {
        bool held = pad.held >> control & 1;
        draw_tag(frame,
                 slot_around(col + places[control].middle, 6 + places[control].row,
                             places[control].cols),
                 held ? theme->night : theme->soft, held ? theme->gold : theme->night,
                 _(control_names[control]));
    }
}

static void draw(const void *self, const ShellView *view, Frame *frame)
{
    (void)self;
    service_draw_backdrop(view, _("Input test"), frame);
    for (int player = 0; player < PLAYERS; player++)
        draw_player(view->input->pads[player], player, 3 + player * (BOX_COLS + 2), frame);
    label(frame, slot_from(4, LOG_ROW - 1, BOX_COLS - 1), theme->soft, _("Last pressed"));
    label(frame, slot_before(76, LOG_ROW - 1, BOX_COLS), theme->soft,
          FORMAT(_("Test coins: %lld"), view->data->books.current.test_coins));
    for (int i = 0; i < SWITCH_LOG_LENGTH && *view->input->switch_log[i].name; i++) {
        const RawPress *press = &view->input->switch_log[i];
        Colour ink = i == 0 ? theme->bright : theme->soft;
        label(frame, slot_from(4, LOG_ROW + i, 22), ink, press->name);
        label(frame, slot_from(27, LOG_ROW + i, 9), ink, press->mapped ? "" : _("unmapped"));
        label(frame, slot_from(37, LOG_ROW + i, 40), ink, press->device_name);
    }
    view_draw_footer(view, _("Hold B, or touch nothing for 15 s, to go back"),
                     _("Hold X, or touch nothing for 15 s, to go back"), frame);
}

Screen *input_test_screen(CabinetData *data)
{
    static const ScreenType type = {"service", tick, draw, .tests_input = true};
    (void)data;
    return screen_new(&type, sizeof(Screen));
}
