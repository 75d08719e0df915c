// Play itself.
#include "shell/play.h"
#include "shell/widgets.h"

enum { ACTION_BUTTONS = BUTTON_A | BUTTON_B | BUTTON_C };

void game_open(Shell *shell)
{
    for (int player = 0; player < PLAYERS; player++)
        shell->held_over[player] =
            shell->pads[player].pressed & shell->pads[player].held & ACTION_BUTTONS;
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
    play_begin(shell, match_seat(play, 0), random_next(&shell->seeds));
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
    // Two players both press start to begin a match, and the later must not pause it.
    if (play->setup.players == PLAYERS && play->ticks < DEAF_TICKS && !shell->launched)
        pressed &= ~(Buttons)BUTTON_START;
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
