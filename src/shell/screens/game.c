// Play itself, and its pause.
#include "shell/play.h"
#include "shell/widgets.h"

enum { ACTION_BUTTONS = BUTTON_A | BUTTON_B | BUTTON_C };
enum { RESUME, QUIT, PAUSE_CHOICES };

void game_open(Shell *shell)
{
    for (int player = 0; player < PLAYERS; player++)
        shell->held_over[player] =
            shell->demo_launched ? 0 : shell->pads[player].held & ACTION_BUTTONS;
    shell_show(shell, &game_screen);
}

static void challenge(Shell *shell)
{
    const Match *play = &shell->play;
    if (!play_pay(shell, play->index, 1))
        return;
    play_record_all(shell);
    shell->choice.mode = game_find_mode(play->game, match_mode(play)->challenge);
    shell->choice.players = PLAYERS;
    play_begin(shell, 0, random_next(&shell->seeds));
}

// False if play stops for this tick.
static bool obey_start_and_back(Shell *shell, int player)
{
    const Match *play = &shell->play;
    int seat = match_seat(play, player);
    Buttons pressed = shell->pads[player].pressed;
    if (pressed & BUTTON_BACK && match_is_person(play, seat) && match_mode(play)->console_habits) {
        menu_open(shell);
        return false;
    }
    if (pressed & (BUTTON_START | BUTTON_BACK) && shell_is_playing(shell, player)) {
        pause_open(shell);
        return false;
    }
    if (!(pressed & BUTTON_START))
        return true;
    if (play->status.seats[seat].open)
        play_join(shell, player);
    else if (match_mode(play)->challenge && !match_is_person(play, seat))
        challenge(shell);
    return true;
}

static Pad pad_for_game(Shell *shell, int player)
{
    Pad pad = shell->pads[player];
    Buttons shown = PLAY_BUTTONS & ~shell->held_over[player];
    shell->held_over[player] &= ~pad.released;
    if (!shell_is_playing(shell, player))
        return (Pad){0};
    return (Pad){pad.held & ~shell->held_over[player] & PLAY_BUTTONS, pad.pressed & PLAY_BUTTONS,
                 pad.released & shown};
}

static void game_tick(Shell *shell)
{
    Match *play = &shell->play;
    if (!obey_start_and_back(shell, 0) || (shell->ticks > 0 && !obey_start_and_back(shell, 1)))
        return;
    Pad seats[PLAYERS];
    for (int player = 0; player < PLAYERS; player++)
        seats[match_seat(play, player)] = pad_for_game(shell, player);
    shell->sounds.game = play->index;
    shell->sounds.game_cues = match_tick(play, seats);
    if (++shell->unbooked_ticks == 3600 * TICKS_PER_SECOND)
        play_book_time(shell);

    play_record_finished(shell);
    if (game_has_ended(&play->status))
        ending_open(shell);
}

const Screen game_screen = {.name = "game",
                            .tick = game_tick,
                            .draw = play_draw,
                            .patience = 1,
                            .shows_match = true,
                            .has_music = true};

static void pause_tick(Shell *shell)
{
    Buttons pressed = 0;
    for (int player = 0; player < PLAYERS; player++) {
        // With a panel unplugged, whoever is left may decide.
        if (match_is_person(&shell->play, match_seat(&shell->play, player)) ||
            shell->host->unplugged[1 - player])
            pressed |= shell->pads[player].pressed;
    }
    shell_step(shell, &shell->cursor, sign(buttons_x(pressed) + 2 * buttons_y(pressed)),
               PAUSE_CHOICES);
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
