// A paused game: resume, or leave.
#include "shell/play.h"
#include "shell/widgets.h"

enum { RESUME, QUIT, PAUSE_CHOICES };

static void pause_tick(Shell *shell)
{
    Buttons pressed = 0, held = 0;
    for (int player = 0; player < PLAYERS; player++) {
        // With a panel unplugged, whoever is left may decide.
        if (match_is_person(&shell->play, match_seat(&shell->play, player)) ||
            shell->host->unplugged[1 - player]) {
            pressed |= shell->pads[player].pressed;
            held |= shell->pads[player].held;
        }
    }
    shell_step(shell, &shell->cursor, sign(buttons_x(pressed) + 2 * buttons_y(pressed)),
               PAUSE_CHOICES);
    // Players set the stick for their next move, and then unpause.
    if (pressed & BUTTON_START && held & STICK_BUTTONS)
        shell->cursor = RESUME;
    if (pressed & BUTTON_BACK || (pressed & CHOOSE_BUTTONS && shell->cursor == QUIT)) {
        shell_sound(shell, SOUND_BACK);
        menu_open(shell);
    } else if (pressed & (CHOOSE_BUTTONS | BUTTON_B)) {
        shell_sound(shell, SOUND_PAUSE);
        game_open(shell);
    }
}

static void pause_draw(const Shell *shell, Frame *frame)
{
    static const char *const choices[] = {"Resume", "Menu"};
    Colour colour = shell->play.game->colour;
    play_draw(shell, frame);
    frame_fade(frame, NIGHT, 2, 3);
    draw_box(frame, grid_rect(MIDDLE - 20, 7, 40, 9), colour, "Paused");
    banner_draw_centred(frame, shell->banner, STAGE_WIDTH / 2, ROWS(9), banner_style(1, colour),
                        "PAUSE");
    draw_choices(frame, 13, choices, COUNT(choices), shell->cursor, colour);
    for (int player = 0; player < PLAYERS; player++)
        if (shell->host->unplugged[player] &&
            match_is_person(&shell->play, match_seat(&shell->play, player)))
            draw_tag(frame, MIDDLE, 17 + player, WHITE, RGB(0xc02838),
                     player == 0 ? "Player 1's controls are unplugged"
                                 : "Player 2's controls are unplugged");
    draw_hint(shell, "←→ choose  A confirm", "←→ choose  Enter confirm  Esc menu", frame);
}

void pause_open(Shell *shell)
{
    static const Screen screen = {.name = "pause",
                                  .tick = pause_tick,
                                  .draw = pause_draw,
                                  .patience = 4,
                                  .shows_match = true};
    shell_sound(shell, SOUND_PAUSE);
    shell_show(shell, &screen);
}
