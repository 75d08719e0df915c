// Shows every switch, and what it does.
#include "shell/widgets.h"

enum { LEAVE_TICKS = 2 * TICKS_PER_SECOND, IDLE_LEAVE_TICKS = 15 * TICKS_PER_SECOND };

static void input_tick(Shell *shell)
{
    bool holding_b = (shell->pads[0].held | shell->pads[1].held) & BUTTON_B;
    if (shell->idle >= (holding_b ? LEAVE_TICKS : IDLE_LEAVE_TICKS))
        service_return(shell);
}

static void draw_player(const Shell *shell, int player, int col, Frame *frame)
{
    static const struct {
        int col, row;
    } places[CONTROL_COUNT] = {{9, 1},  {9, 3}, {5, 2},  {14, 2}, {22, 2}, {26, 2},
                               {30, 2}, {6, 5}, {14, 5}, {21, 5}, {29, 5}};
    draw_box(frame, grid_rect(col, 6, 36, 7), SOFT, player == 0 ? "Player 1" : "Player 2");
    for (int control = 0; control < CONTROL_COUNT; control++) {
        bool held = shell->pads[player].held >> control & 1;
        draw_tag(frame, col + places[control].col, 6 + places[control].row, held ? NIGHT : SOFT,
                 held ? GOLD : NIGHT, control_names[control]);
    }
}

static void input_draw(const Shell *shell, Frame *frame)
{
    service_draw_backdrop(shell, "Input test", frame);
    draw_player(shell, 0, 3, frame);
    draw_player(shell, 1, 41, frame);
    label(frame, 4, 14, SOFT, "Last pressed");
    label_right(frame, 76, 14, SOFT, "Coins counted: %u", shell->host->books.coins);
    for (int i = 0; i < RAW_LOG_LENGTH; i++) {
        const RawPress *press = &shell->service.raw_log[i];
        if (*press->name)
            label(frame, 4, 15 + i, i == 0 ? BRIGHT : SOFT, "%-22s %-9s %.40s", press->name,
                  press->mapped ? "" : "unmapped", press->device_name);
    }
    draw_hint(shell, "Hold B, or touch nothing for 15 s, to go back",
              "Hold X, or touch nothing for 15 s, to go back", frame);
}

static void count_as_activity(Shell *shell, const RawPress *press)
{
    (void)press;
    shell->idle = 0;
}

static const Screen input_screen = {
    .name = "service", .tick = input_tick, .draw = input_draw, .raw_press = count_as_activity};

void input_test_open(Shell *shell)
{
    shell_show(shell, &input_screen);
}

bool service_tells_players_apart(const Shell *shell)
{
    return shell->screen == &input_screen;
}
