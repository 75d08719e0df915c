// The final score: play again, or go back to the menu.
#include "shell/decor.h"
#include "shell/play/play.h"

enum { AGAIN, MENU, SIGN };
enum { NARROWEST_BOX = 44, CONSOLE_BOX_COLS = 44 };

typedef struct {
    Screen screen;
    Session *session;
    int cursor;
    bool after_initials;
} Result;

static int choice_count(const Session *session)
{
    return session_has_unsigned_score(session) ? SIGN + 1 : MENU + 1;
}

// Two players keep their seats, and so their handicaps.
static Transition play_again(Session *session, bool by_player_1, ShellOutput *output)
{
    int owner = session->again.players == PLAYERS ? match_seat(&session->match, 0) : !by_player_1;
    if (!session_buy(session, session->match.game, session->again, owner, output))
        return STAY;
    session_leave_unsigned(session);
    return POP;
}

static Transition tick(void *self, const ShellInput *input, ShellOutput *output)
{
    Result *result = self;
    Session *session = result->session;
    Buttons pressed = input_pressed(input);
    bool early = result->screen.ticks < DEAF_TICKS,
         console = match_mode(&session->match)->console_habits;
    session_linger(session, output);
    // One tap too many on the initials must not buy a game.
    if (result->after_initials && early && !(pressed & BUTTON_BACK))
        return STAY;
    // In a console game, jump is still being pressed: it must not restart.
    Buttons choosing = console && result->cursor == AGAIN ? BUTTON_START : CHOOSE_BUTTONS;
    int way = console ? buttons_x(pressed) : sign(buttons_x(pressed) + 2 * buttons_y(pressed));
    if (!console || !early)
        output_step(output, &result->cursor, way, choice_count(session));

    if (pressed & BUTTON_BACK || (pressed & choosing && result->cursor == MENU)) {
        output_sound(output, SOUND_BACK);
        return HOME;
    }
    if (!(pressed & choosing))
        return STAY;
    if (result->cursor == AGAIN)
        return play_again(session, input->pads[0].pressed & choosing, output);
    result->cursor = AGAIN;
    result->after_initials = true;
    return PUSH(initials_screen(session));
}

static void draw_final_scores(const Session *session, const ShellView *view, Slot slot,
                              Frame *frame)
{
    GameStatus status = session_status(session);
    uint32_t first = status.seats[0].score, second = status.seats[1].score;
    if (match_is_person(&session->match, 1))
        label(frame, slot, theme->bright, FORMAT(_("1P %u     2P %u"), first, second));
    else if (first > session->match.best && !session->is_demo)
        label(frame, slot, colour_pulse(view->clock, theme->gold, WHITE),
              FORMAT(_("★ New best score: %u ★"), first));
    else
        label(frame, slot, theme->bright,
              FORMAT(_("Score %u     Best %u"), first, session->match.best));
}

static void draw_result_choices(const Result *result, Slot slot, Colour colour, Frame *frame)
{
    bool can_pay = session_can_pay(result->session, result->session->again.players);
    const char *const choices[] = {can_pay ? N_("Play again") : N_("Insert coin"), N_("Menu"),
                                   N_("Sign score")};
    draw_choices(frame, slot, choices, choice_count(result->session), result->cursor, colour);
}

static void draw(const void *self, const ShellView *view, Frame *frame)
{
    const Result *result = self;
    const Session *session = result->session;
    Colour colour = session->match.game->colour;
    view_draw_match(view, &session->match, false, frame);
    if (match_mode(&session->match)->console_habits) {
        draw_panel(frame, grid_rect(MIDDLE_COL - CONSOLE_BOX_COLS / 2, 4, CONSOLE_BOX_COLS, 7),
                   BORDER_DOUBLE, theme->bright, BLACK);
        label(frame, slot_across(6, CONSOLE_BOX_COLS), WHITE, _("Game Over"));
        draw_result_choices(result, slot_across(8, CONSOLE_BOX_COLS), theme->bright, frame);
        view_draw_footer(view, _("←→ choose  START confirm"),
                         _("←→ choose  Enter confirm  Esc leave"), frame);
        return;
    }
    const char *verdict = session_verdict(session);
    int cols = clamp((banner_width(view->banner, 1, verdict) / COLS(2) + 4) * 2, NARROWEST_BOX,
                     STAGE_COLS);
    draw_box(frame, grid_rect(MIDDLE_COL - cols / 2, 4, cols, 11), colour, verdict);
    draw_heading(view, slot_across(6, cols), colour, verdict, frame);
    draw_final_scores(session, view, slot_across(10, cols), frame);
    draw_result_choices(result, slot_across(12, cols), colour, frame);
    view_draw_footer(view, _("←→ choose  A confirm"), _("←→ choose  Enter confirm  Esc menu"),
                     frame);
}

Screen *result_screen(Session *session, bool after_initials)
{
    static const ScreenType type = {"gameover", tick, draw, .patience = 1, .shows_match = true};
    Result *result = screen_new(&type, sizeof *result);
    result->session = session;
    result->after_initials = after_initials;
    return &result->screen;
}
