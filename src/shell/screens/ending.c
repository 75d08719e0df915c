// After a game: its last moment, the offer to continue, and the result.
#include "base/text.h"
#include "shell/play.h"
#include "shell/widgets.h"

enum { DEAF_TICKS = TICKS_PER_SECOND, CONTINUE_SECONDS = 10 };
enum { AGAIN, MENU, SIGN };

static bool has_unsigned_score(const Shell *shell)
{
    int rank;
    return scores_unsigned(&shell->host->scores, 0, &rank) ||
           scores_unsigned(&shell->host->scores, 1, &rank);
}

static bool can_continue(const Shell *shell, int player)
{
    int seat = match_seat(&shell->play, player);
    return !shell->launched && match_is_person(&shell->play, seat) &&
           shell->play.status.seats[seat].open;
}

static const char *verdict(const Shell *shell)
{
    return shell->play.status.verdict ? shell->play.status.verdict : "GAME OVER";
}

static void sign_or_show_result(Shell *shell)
{
    if (has_unsigned_score(shell)) {
        initials_open(shell);
        return;
    }
    shell_sound(shell,
                shell->play.status.seats[0].state == SEAT_WON ? SOUND_RECORD : SOUND_GAME_OVER);
    result_open(shell);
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
        sign_or_show_result(shell);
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

static void ending_tick(Shell *shell)
{
    static const Screen continue_screen = {
        .name = "continue", .tick = continue_tick, .draw = continue_draw, .shows_match = true};
    play_linger(shell);
    if (shell->ticks < DEAF_TICKS)
        return;
    if (can_continue(shell, 0) || can_continue(shell, 1))
        shell_show(shell, &continue_screen);
    else
        sign_or_show_result(shell);
}

static void ending_draw(const Shell *shell, Frame *frame)
{
    play_draw(shell, frame);
    draw_tag(frame, MIDDLE, 4, WHITE, NIGHT, verdict(shell));
}

void ending_open(Shell *shell)
{
    static const Screen screen = {
        .name = "gameover", .tick = ending_tick, .draw = ending_draw, .shows_match = true};
    play_book_time(shell);
    if (match_mode(&shell->play)->console_habits)
        result_open(shell);
    else
        shell_show(shell, &screen);
}

static int result_choices(const Shell *shell)
{
    return has_unsigned_score(shell) ? SIGN + 1 : MENU + 1;
}

static void result_tick(Shell *shell)
{
    play_linger(shell);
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
    } else if (pressed & choosing && play_buy(shell, shell->pads[0].pressed & choosing ? 0 : 1)) {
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
    int cols = max(44, (banner_width(shell->banner, 1, verdict(shell)) / COLS(2) + 4) * 2);
    draw_box(frame, grid_rect(MIDDLE - cols / 2, 4, cols, 11), colour, verdict(shell));
    banner_draw_centred(frame, shell->banner, STAGE_WIDTH / 2, ROWS(6), banner_style(1, colour),
                        verdict(shell));
    draw_final_scores(shell, 10, frame);
    draw_choices(frame, 12, choices, result_choices(shell), shell->cursor, colour);
    draw_hint(shell, "←→ choose  A confirm", "←→ choose  Enter confirm  Esc menu", frame);
}

void result_open(Shell *shell)
{
    static const Screen screen = {.name = "gameover",
                                  .tick = result_tick,
                                  .draw = result_draw,
                                  .patience = 1,
                                  .shows_match = true};
    shell_show(shell, &screen);
}
