// A game's last moment, and what comes after it.
#include "shell/play.h"
#include "shell/widgets.h"

void ending_conclude(Shell *shell)
{
    if (play_has_unsigned_score(shell)) {
        initials_open(shell);
        return;
    }
    shell_sound(shell,
                shell->play.status.seats[0].state == SEAT_WON ? SOUND_RECORD : SOUND_GAME_OVER);
    result_open(shell, false);
}

static void ending_tick(Shell *shell)
{
    play_linger(shell);
    if (shell->ticks >= DEAF_TICKS && !continue_offer(shell))
        ending_conclude(shell);
}

static void ending_draw(const Shell *shell, Frame *frame)
{
    play_draw(shell, frame);
    draw_tag(frame, MIDDLE, 4, WHITE, NIGHT, play_verdict(shell));
}

void ending_open(Shell *shell)
{
    static const Screen screen = {
        .name = "gameover", .tick = ending_tick, .draw = ending_draw, .shows_match = true};
    play_book_time(shell);
    if (match_mode(&shell->play)->console_habits)
        result_open(shell, false);
    else
        shell_show(shell, &screen);
}
