// The offer to continue, and its countdown.
#include "shell/play.h"
#include "shell/widgets.h"

enum { CONTINUE_SECONDS = 10 };

static bool can_continue(const Shell *shell, int player)
{
    int seat = match_seat(&shell->play, player);
    return !shell->launched && match_is_person(&shell->play, seat) &&
           shell->play.status.seats[seat].open;
}

static int seconds_left(const Shell *shell)
{
    return CONTINUE_SECONDS - 1 - shell->ticks / TICKS_PER_SECOND;
}

static void continue_tick(Shell *shell)
{
    play_linger(shell);
    if (shell_pressed(shell) & BUTTON_COIN)
        shell->ticks = 0;
    for (int player = 0; player < PLAYERS; player++)
        if (shell->pads[player].pressed & BUTTON_START && can_continue(shell, player) &&
            play_join(shell, player))
            game_open(shell);
    if (shell->screen == &game_screen)
        return;
    // B only hurries the count, since it may still be being pressed for the game.
    if (shell_pressed(shell) & BUTTON_B)
        shell->ticks += TICKS_PER_SECOND - shell->ticks % TICKS_PER_SECOND;
    if (seconds_left(shell) < 0 || shell_pressed(shell) & BUTTON_BACK)
        ending_conclude(shell);
    else if (shell->ticks % TICKS_PER_SECOND == 0)
        shell_sound(shell, SOUND_COUNTDOWN);
}

static void continue_draw(const Shell *shell, Frame *frame)
{
    Colour colour = shell->play.game->colour;
    const char digit[] = {(char)('0' + seconds_left(shell)), '\0'};
    play_draw(shell, frame);
    frame_fade(frame, NIGHT, 1, 2);
    draw_box(frame, grid_rect(MIDDLE - 22, 4, 44, 15), colour, "Continue?");
    banner_draw_centred(frame, shell->banner, STAGE_WIDTH / 2, ROWS(6), banner_style(1, colour),
                        "CONTINUE?");
    banner_draw_centred(frame, shell->banner, STAGE_WIDTH / 2, ROWS(10),
                        banner_style(2, seconds_left(shell) < 4 ? ALARM : GOLD), digit);
    label_centred(frame, MIDDLE, 16, pulse(shell, SOFT, WHITE), "%s", start_prompt(shell, 1));
    label_centred(frame, MIDDLE, 17, SOFT, "The score starts again");
    draw_hint(shell, "START continue  B hurry", "Enter continue  Esc give up", frame);
}

bool continue_offer(Shell *shell)
{
    static const Screen screen = {
        .name = "continue", .tick = continue_tick, .draw = continue_draw, .shows_match = true};
    if (!can_continue(shell, 0) && !can_continue(shell, 1))
        return false;
    shell_show(shell, &screen);
    return true;
}
