// Shows every switch, and what it does.
#include "shell/service/service.h"

enum { LEAVE_TICKS = 2 * TICKS_PER_SECOND, IDLE_LEAVE_TICKS = 15 * TICKS_PER_SECOND };
enum { BOX_COLS = 36, BOX_ROWS = 7 };

static Transition tick(void *self, const ShellInput *input, ShellOutput *output)
{
    (void)self, (void)output;
    return input->idle >= (input_held(input) & BUTTON_B ? LEAVE_TICKS : IDLE_LEAVE_TICKS) ? POP
                                                                                          : STAY;
}

static void draw_player(Pad pad, int player, int col, int row, Frame *frame)
{
    static const struct {
        int middle, row, cols;
    } places[CONTROL_COUNT] = {{9, 1, 14}, {9, 3, 14}, {5, 2, 8},   {14, 2, 10},
                               {21, 2, 4}, {25, 2, 4}, {29, 2, 4},  {5, 5, 8},
                               {13, 5, 8}, {21, 5, 8}, {30, 5, 10}, {21, 3, 4},
                               {25, 3, 4}, {29, 3, 4}, {33, 2, 4},  {33, 3, 4}};
    draw_box(frame, grid_rect(col, row, BOX_COLS, BOX_ROWS), theme->soft,
             FORMAT(_("Player %d"), player + 1));
    for (int control = 0; control < CONTROL_COUNT; control++) {
        bool held = pad.held >> control & 1;
        draw_tag(frame,
                 slot_around(col + places[control].middle, row + places[control].row,
                             places[control].cols),
                 held ? theme->night : theme->soft, held ? theme->gold : theme->night,
                 _(control_names[control]));
    }
}

// On the tall stage, each device's name has a row to itself.
static void draw_log(const ShellView *view, Slot slot, Frame *frame)
{
    int tall = frame_is_tall(frame), indent = by_shape(frame, 36, 2);
    label(frame, slot_from(slot.col, slot.row, slot.cols / 2 - 2), theme->soft, _("Last pressed"));
    label(frame, slot_before(slot.col + slot.cols, slot.row, slot.cols / 2 + 1), theme->soft,
          FORMAT(_("Test coins: %lld"), view->data->books.current.test_coins));
    for (int i = 0; i < SWITCH_LOG_LENGTH - tall && *view->input->switch_log[i].name; i++) {
        const RawPress *press = &view->input->switch_log[i];
        Colour ink = i == 0 ? theme->bright : theme->soft;
        label(frame, slot_from(slot.col, ++slot.row, 22), ink, press->name);
        label(frame, slot_from(slot.col + 23, slot.row, 12), ink,
              press->mapped ? "" : _("unmapped"));
        slot.row += tall;
        label(frame, slot_from(slot.col + indent, slot.row, slot.cols - indent), ink,
              press->device_name);
    }
}

static void draw(const void *self, const ShellView *view, Frame *frame)
{
    (void)self;
    Rect body = service_body(frame);
    bool tall = frame_is_tall(frame);
    service_draw_backdrop(view, _("Input test"), frame);
    for (int player = 0; player < PLAYERS; player++)
        draw_player(view->input->pads[player], player,
                    tall ? MIDDLE_COL - BOX_COLS / 2 : body.x + player * (BOX_COLS + 2),
                    body.y + tall * player * BOX_ROWS, frame);
    draw_log(view, slot_from(body.x + 1, body.y + (1 + tall) * BOX_ROWS + 1, body.width - 2),
             frame);
    view_draw_footer(view, _("Hold B, or touch nothing for 15 s, to go back"),
                     _("Hold X, or touch nothing for 15 s, to go back"), frame);
}

Screen *input_test_screen(CabinetData *data)
{
    static const ScreenType type = {"service", tick, draw, .tests_input = true};
    (void)data;
    return screen_new(&type, sizeof(Screen));
}
