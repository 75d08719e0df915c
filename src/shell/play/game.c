// Play itself.
#include "shell/play/play.h"
#include "shell/table.h"
#include "ui/paragraph.h"

enum { ACTION_BUTTONS = BUTTON_A | BUTTON_B | BUTTON_C };
enum { CHALLENGE_TICKS = 6 * TICKS_PER_SECOND };

typedef struct {
    Screen screen;
    Session *session;
    Buttons held_over[PLAYERS]; // pressed in a menu, so hidden from the game until let go
    int challenge_ticks;        // left for the player to accept one
} GameScreen;

static void enter(void *self, const ShellInput *input, ShellOutput *output)
{
    (void)output;
    GameScreen *game = self;
    game->challenge_ticks = 0;
    for (int player = 0; player < PLAYERS; player++)
        game->held_over[player] =
            input->pads[player].pressed & input->pads[player].held & ACTION_BUTTONS;
}

// A rival ends the game in progress, so its player must agree.
static bool needs_consent(const Match *match, int seat)
{
    SeatStatus wanted = match->status.seats[seat];
    if (wanted.open)
        return wanted.computer && match->status.seats[!seat].score > 0;
    return match_mode(match)->challenge && !match_is_person(match, seat);
}

static void accept_challenge(GameScreen *game, int rival, const ShellInput *input,
                             ShellOutput *output)
{
    Session *session = game->session;
    game->challenge_ticks = 0;
    if (session->match.status.seats[match_seat(&session->match, rival)].open) {
        session_join(session, rival, output);
    } else if (match_mode(&session->match)->challenge && session_challenge(session, output)) {
        game->screen.ticks = 0;
        enter(game, input, output);
    }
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
    if (pressed & BUTTON_START && game->challenge_ticks > 0 &&
        session_is_playing(session, player)) {
        accept_challenge(game, !player, input, output);
        return STAY;
    }
    if ((pressed & (BUTTON_START | BUTTON_BACK) || input->interrupted[player]) &&
        session_is_playing(session, player))
        return PUSH(pause_screen(session));
    if (!(pressed & BUTTON_START) ||
        (!session_seats(session, player) && !table_seats_two(session->data, match->game)))
        return STAY;
    if (needs_consent(match, match_seat(match, player))) {
        if (game->challenge_ticks == 0 && session_may_challenge(session, output))
            game->challenge_ticks = CHALLENGE_TICKS;
    } else if (match->status.seats[match_seat(match, player)].open) {
        session_join(session, player, output);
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
    // The empty seat goes first, so that two starts together are a challenge and its answer.
    game->challenge_ticks = max(0, game->challenge_ticks - 1);
    for (int seat = PLAYERS - 1; seat >= 0 && game->screen.ticks > 0; seat--) {
        Transition transition = obey_start_and_back(game, match_seat(match, seat), input, output);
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
    const GameScreen *game = self;
    view_draw_match(view, &game->session->match, game->challenge_ticks == 0, frame);
    view_enter_match(view, &game->session->match, frame);
    frame_layer(frame, LAYER_ACTORS, 0, 0);
    if (game->challenge_ticks > 0) {
        int row = view_footer_row(frame);
        GameView game_view = view_for_game(view, &game->session->match, false, frame);
        stage_fill_rows(frame, row, stage_last_row(frame) + 1 - row, theme->warning);
        paragraph(frame,
                  frame_is_tall(frame) ? stage_slot(frame, row) : view_last_row(&game_view, frame),
                  by_shape(frame, 1, 2), WHITE,
                  FORMAT(_("A challenge! START ends this game and accepts it: %d"),
                         game->challenge_ticks / TICKS_PER_SECOND + 1));
    }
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
                                    .faces_both = true,
                                    .awaits_player = true};
    if (session->match.game->program)
        return program_screen(session);
    GameScreen *game = screen_new(&type, sizeof *game);
    game->session = session;
    return &game->screen;
}
