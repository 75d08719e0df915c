// Play itself.
#include "shell/play/play.h"

enum { ACTION_BUTTONS = BUTTON_A | BUTTON_B | BUTTON_C };

typedef struct {
    Screen screen;
    Session *session;
    Buttons held_over[PLAYERS]; // pressed in a menu, so hidden from the game until let go
} GameScreen;

static void enter(void *self, const ShellInput *input, ShellOutput *output)
{
    (void)output;
    GameScreen *game = self;
    for (int player = 0; player < PLAYERS; player++)
        game->held_over[player] =
            input->pads[player].pressed & input->pads[player].held & ACTION_BUTTONS;
}

static Transition obey_start_and_back(GameScreen *game, int player, const ShellInput *input,
                                      ShellOutput *output)
{
    Session *session = game->session;
    const Match *match = &session->match;
    Buttons pressed = input->pads[player].pressed;
    if (pressed & BUTTON_BACK && session_seats(session, player) &&
        match_mode(match)->console_habits)
        return HOME;
    // Two players both press start to begin a match, and the later must not pause it.
    if (match->setup.players == PLAYERS && match->ticks < DEAF_TICKS && !session->launched)
        pressed &= ~(Buttons)BUTTON_START;
    if ((pressed & (BUTTON_START | BUTTON_BACK) || input->interrupted[player]) &&
        session_is_playing(session, player))
        return PUSH(pause_screen(session));
    if (!(pressed & BUTTON_START))
        return STAY;
    if (match->status.seats[match_seat(match, player)].open) {
        session_join(session, player, output);
    } else if (match_mode(match)->challenge && !session_seats(session, player) &&
               session_challenge(session, output)) {
        game->screen.ticks = 0;
        enter(game, input, output);
    }
    return STAY;
}

static Pad pad_for_game(GameScreen *game, int player, Pad pad)
{
    Buttons shown = PLAY_BUTTONS & ~game->held_over[player];
    game->held_over[player] &= ~pad.released;
    if (!session_is_playing(game->session, player))
        return (Pad){0};
    return (Pad){pad.held & ~game->held_over[player] & PLAY_BUTTONS, pad.pressed & PLAY_BUTTONS,
                 pad.released & shown};
}

static Transition tick(void *self, const ShellInput *input, ShellOutput *output)
{
    GameScreen *game = self;
    const Match *match = &game->session->match;
    // After a challenge, the other player's press was meant for the game that has gone.
    for (int player = 0; player < PLAYERS && game->screen.ticks > 0; player++) {
        Transition transition = obey_start_and_back(game, player, input, output);
        if (transition.move != GO_NOWHERE)
            return transition;
    }
    Pad seats[PLAYERS];
    for (int player = 0; player < PLAYERS; player++)
        seats[match_seat(match, player)] = pad_for_game(game, player, input->pads[player]);
    session_tick(game->session, seats, output);
    if (!game_has_ended(&match->status))
        return STAY;
    return PUSH(match_mode(match)->console_habits ? result_screen(game->session, false)
                                                  : ending_screen(game->session));
}

static void draw(const void *self, const ShellView *view, Frame *frame)
{
    view_draw_match(view, &((const GameScreen *)self)->session->match, true, frame);
    view_draw_credit(view, frame);
}

Screen *game_screen(Session *session)
{
    static const ScreenType type = {"game",
                                    tick,
                                    draw,
                                    enter,

                                    .has_music = true,
                                    .shows_match = true,
                                    .runs_match = true,
                                    .awaits_player = true};
    if (session->match.game->program)
        return program_screen(session);
    GameScreen *game = screen_new(&type, sizeof *game);
    game->session = session;
    return &game->screen;
}
