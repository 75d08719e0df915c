// Before a console game: its start screen, in place of the control card.
#include "shell/demo.h"
#include "shell/play.h"
#include "shell/widgets.h"

static void start_draw(const Shell *shell, Frame *frame)
{
    const Game *game = games[shell->menu.game];
    bool keys = shell->host->keyboard_in_use;
    demo_draw(shell, frame);
    frame_rect(frame, grid_rect(22, 2, 38, 11), BLACK);
    frame_layer(frame, LAYER_ACTORS, 0, 0);
    banner_draw_centred(frame, shell->banner, STAGE_WIDTH / 2, ROWS(3),
                        banner_style(2, game->colour), game->title);
    label_centred(frame, MIDDLE, 9, SOFT, "%s %s", game->title,
                  game->modes[shell->choice.mode].title);
    const char *prompt = keys ? "Press Enter to start" : "Press START";
    label_centred(frame, MIDDLE, 11, pulse(shell, SOFT, WHITE), "%s",
                  play_can_pay(shell, 1) ? prompt : "INSERT COIN");
    draw_hint(shell, "A jumps. B, or BACK at any time, leaves.",
              "Space jumps. Esc leaves at any time.", frame);
}

const Screen start_screen = {
    .name = "title", .tick = card_start_or_leave, .draw = start_draw, .patience = 1};
