// A game's last moment, and the offer to continue it.
#include "shell/decor.h"
#include "shell/play/play.h"
#include "ui/notice.h"

enum { GO_ON, NEW_GAME, CHOICES };
enum { CONTINUE_SECONDS = 10, BOX_COLS = 44 };

typedef struct {
    Screen screen;
    Session *session;
    int cursor;
} Ending;

static Screen *ending_new(const ScreenType *type, Session *session)
{
    Ending *ending = screen_new(type, sizeof *ending);
    ending->session = session;
    return &ending->screen;
}

static Transition conclude(Session *session, ShellOutput *output)
{
    if (session_has_unsigned_score(session))
        return REPLACE(screen_over(initials_screen(session), result_screen(session, true)));
    output_sound(output,
                 session->match.status.seats[0].state == SEAT_WON ? SOUND_RECORD : SOUND_GAME_OVER);
    return REPLACE(result_screen(session, false));
}

static bool can_continue(const Session *session, int player)
{
    return !session->launched && session_seats(session, player) &&
           session->match.status.seats[match_seat(&session->match, player)].open;
}

static int seconds_left(const Ending *offer)
{
    return CONTINUE_SECONDS - 1 - offer->screen.ticks / TICKS_PER_SECOND;
}

static bool go_on(Session *session, const ShellInput *input, ShellOutput *output)
{
    bool taken = false;
    for (int player = 0; player < PLAYERS; player++)
        taken |= input->pads[player].pressed & CHOOSE_BUTTONS && can_continue(session, player) &&
                 session_join(session, player, output);
    return taken;
}

// A score is signed first.
static Transition start_anew(Session *session, const ShellInput *input, ShellOutput *output)
{
    if (session_has_unsigned_score(session))
        return conclude(session, output);
    return session_buy_again(session, !(input->pads[0].pressed & CHOOSE_BUTTONS), output) ? POP
                                                                                          : STAY;
}

static Transition tick_offer(void *self, const ShellInput *input, ShellOutput *output)
{
    Ending *offer = self;
    int *ticks = &offer->screen.ticks;
    session_linger(offer->session, output);
    if (input_pressed(input) & BUTTON_COIN)
        *ticks = 0;
    output_step(output, &offer->cursor, buttons_x(input_pressed(input)), CHOICES);
    if (offer->cursor == NEW_GAME && input_pressed(input) & CHOOSE_BUTTONS)
        return start_anew(offer->session, input, output);
    if (go_on(offer->session, input, output))
        return POP;
    // B only hurries the count, since it may still be being pressed for the game.
    if (input_pressed(input) & BUTTON_B)
        *ticks += TICKS_PER_SECOND - *ticks % TICKS_PER_SECOND;
    if (seconds_left(offer) < 0 || input_pressed(input) & BUTTON_BACK)
        return conclude(offer->session, output);
    if (*ticks % TICKS_PER_SECOND == 0)
        output_sound(output, SOUND_COUNTDOWN);
    return STAY;
}

static void draw_offer(const void *self, const ShellView *view, Frame *frame)
{
    static const char *const choices[CHOICES] = {N_("Continue"), N_("New game")};
    const Ending *offer = self;
    Colour colour = offer->session->match.game->colour;
    view_draw_match(view, &offer->session->match, false, frame);
    frame_fade(frame, theme->night, 1, 2);
    draw_box(frame, stage_box(frame, 4, BOX_COLS, 17), colour, _("Continue?"));
    draw_heading(view, stage_box_slot(frame, 6, BOX_COLS), colour, _("CONTINUE?"), frame);
    banner(frame, view->banner, stage_box_slot(frame, 10, BOX_COLS),
           banner_style(2, seconds_left(offer) < 4 ? theme->alarm : theme->gold),
           FORMAT("%d", seconds_left(offer)));
    label(frame, stage_box_slot(frame, 16, BOX_COLS), view_pulse(view), view_start_prompt(view));
    draw_choices(frame, stage_box_slot(frame, 18, BOX_COLS), choices, CHOICES, offer->cursor,
                 colour);
    label(frame, stage_box_slot(frame, 19, BOX_COLS), theme->soft,
          offer->cursor == GO_ON ? _("The score starts again") : _("From the beginning"));
    view_draw_footer(view, _("←→ choose  A confirm  B hurry"),
                     _("←→ choose  Enter confirm  Esc give up"), frame);
}

static Transition tick(void *self, const ShellInput *input, ShellOutput *output)
{
    static const ScreenType offer = {"continue", tick_offer, draw_offer, .shows_match = true};
    (void)input;
    Ending *ending = self;
    session_linger(ending->session, output);
    if (ending->screen.ticks < DEAF_TICKS)
        return STAY;
    if (can_continue(ending->session, 0) || can_continue(ending->session, 1))
        return REPLACE(ending_new(&offer, ending->session));
    return conclude(ending->session, output);
}

// On a panel of its own, as a game's words may lie anywhere.
static void draw(const void *self, const ShellView *view, Frame *frame)
{
    const Session *session = ((const Ending *)self)->session;
    view_draw_match(view, &session->match, false, frame);
    view_enter_match(view, &session->match, frame);
    notice_draw(frame, view->banner,
                (Notice){3, LONGEST_WAIT, session->match.game->colour,
                         .lines = {session_verdict(session)}});
    view_draw_credit(view, frame);
}

Screen *ending_screen(Session *session)
{
    static const ScreenType type = {"gameover", tick, draw, .shows_match = true,
                                    .faces_both = true};
    return ending_new(&type, session);
}
