// The final score: play again, or go back to the menu.
#include "shell/play.h"
#include "shell/widgets.h"

enum { AGAIN, MENU, SIGN };

static int result_choices(const Shell *shell)
{
    return play_has_unsigned_score(shell) ? SIGN + 1 : MENU + 1;
}

// Two players keep their seats, and so their handicaps.
static int next_owner(const Shell *shell, Buttons choosing)
{
    if (shell->choice.players == PLAYERS)
        return match_seat(&shell->play, 0);
    return shell->pads[0].pressed & choosing ? 0 : 1;
}

static void result_tick(Shell *shell)
{
    play_linger(shell);
    // One tap too many on the initials must not buy a game.
    if (shell->just_signed && shell->ticks < DEAF_TICKS && !(shell_pressed(shell) & BUTTON_BACK))
        return;
    bool console = match_mode(&shell->play)->console_habits;
    // In a console game, jump is still being pressed: it must not restart.
    Buttons choosing = console && shell->cursor == AGAIN ? BUTTON_START : CHOOSE_BUTTONS;
    Buttons pressed = shell_pressed(shell);
    int step = console ? buttons_x(pressed) : sign(buttons_x(pressed) + 2 * buttons_y(pressed));
    if (!console || shell->ticks >= DEAF_TICKS)
        shell_step(shell, &shell->cursor, step, result_choices(shell));

    if (pressed & BUTTON_BACK || (pressed & choosing && shell->cursor == MENU)) {
        shell_sound(shell, SOUND_BACK);
        menu_open(shell);
    } else if (pressed & choosing && shell->cursor == SIGN) {
        initials_open(shell);
    } else if (pressed & choosing && play_buy(shell, next_owner(shell, choosing))) {
        for (int player = 0; player < PLAYERS; player++)
            scores_sign(&shell->host->scores, player, NO_INITIALS);
    }
}

static void draw_final_scores(const Shell *shell, int row, Frame *frame)
{
    const Match *play = &shell->play;
    GameStatus status = shell_summary(shell).status;
    uint32_t first = status.seats[0].score, second = status.seats[1].score;
    if (match_is_person(play, 1))
        label_centred(frame, MIDDLE, row, BRIGHT, "1P %u     2P %u", first, second);
    else if (first > play->best && !shell->demo_launched)
        label_centred(frame, MIDDLE, row, pulse(shell, GOLD, WHITE), "★ New best score: %u ★",
                      first);
    else
        label_centred(frame, MIDDLE, row, BRIGHT, "Score %u     Best %u", first, play->best);
}

static void result_draw(const Shell *shell, Frame *frame)
{
    const char *const choices[] = {play_can_pay(shell, shell->choice.players) ? "Play again"
                                                                              : "Insert coin",
                                   "Menu", "Sign score"};
    Colour colour = shell->play.game->colour;
    play_draw(shell, frame);
    if (match_mode(&shell->play)->console_habits) {
        draw_panel(frame, grid_rect(MIDDLE - 20, 4, 42, 7), BORDER_DOUBLE, BRIGHT, BLACK);
        label_centred(frame, MIDDLE + 1, 6, WHITE, "Game Over");
        draw_choices(frame, 8, choices, result_choices(shell), shell->cursor, BRIGHT);
        draw_hint(shell, "←→ choose  START confirm", "←→ choose  Enter confirm  Esc leave", frame);
        return;
    }
    int cols = max(44, (banner_width(shell->banner, 1, play_verdict(shell)) / COLS(2) + 4) * 2);
    draw_box(frame, grid_rect(MIDDLE - cols / 2, 4, cols, 11), colour, play_verdict(shell));
    banner_draw_centred(frame, shell->banner, STAGE_WIDTH / 2, ROWS(6), banner_style(1, colour),
                        play_verdict(shell));
    draw_final_scores(shell, 10, frame);
    draw_choices(frame, 12, choices, result_choices(shell), shell->cursor, colour);
    draw_hint(shell, "←→ choose  A confirm", "←→ choose  Enter confirm  Esc menu", frame);
}

void result_open(Shell *shell, bool just_signed)
{
    static const Screen screen = {.name = "gameover",
                                  .tick = result_tick,
                                  .draw = result_draw,
                                  .patience = 1,
                                  .shows_match = true};
    shell->just_signed = just_signed;
    shell_show(shell, &screen);
}
