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
        return session_buy_again(session, !(input->pads[0].pressed & choosing), output) ? POP
                                                                                        : STAY;
    result->cursor = AGAIN;
    result->after_initials = true;
    return PUSH(initials_screen(session));
}

static void draw_next_rank(const Match *match, const ShellView *view, uint32_t score, Slot slot,
                           Frame *frame)
{
    ScoreTable ranking = data_ranking(view->data, match->game, &match->ranked);
    NextRank next = ranking_next(&ranking, score);
    if (next.rank > 0 && (score > 0 || !ranking.by_time))
        label(frame, slot, theme->gold,
              FORMAT(ranking.by_time ? _("%s faster for rank %d") : _("%s more for rank %d"),
                     score_text(ranking.by_time, next.margin, (char[FORMAT_SIZE]){0}), next.rank));
}

static void draw_final_scores(const Session *session, const ShellView *view, Slot slot,
                              Frame *frame)
{
    const Match *match = &session->match;
    GameStatus status = session_status(session);
    bool by_time = match_mode(match)->ranks_by_time;
    uint32_t first = status.seats[0].score, second = status.seats[1].score;
    const char *score = score_text(by_time, first, (char[FORMAT_SIZE]){0}),
               *best = score_text(by_time, match->best, (char[FORMAT_SIZE]){0});
    bool two = match_is_person(match, 1);
    if (two)
        label(frame, slot, theme->bright, FORMAT(_("1P %u     2P %u"), first, second));
    else if (score_beats(by_time, first, match->best) && !session->is_demo)
        label(frame, slot, colour_pulse(view->clock, theme->gold, WHITE),
              FORMAT(_("★ New best score: %s ★"), score));
    else if (by_time && first == 0)
        label(frame, slot, theme->bright, FORMAT(_("Not finished     Best %s"), best));
    else
        label(frame, slot, theme->bright,
              FORMAT(by_time ? _("Time %s     Best %s") : _("Score %s     Best %s"), score, best));
    slot.row++;
    draw_next_rank(match, view, two && score_beats(by_time, second, first) ? second : first, slot,
                   frame);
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
                     stage_cols(frame));
    draw_box(frame, grid_rect(MIDDLE_COL - cols / 2, 4, cols, 12), colour, verdict);
    draw_heading(view, stage_box_slot(frame, 6, cols), colour, verdict, frame);
    draw_final_scores(session, view, stage_box_slot(frame, 10, cols), frame);
    draw_result_choices(result, stage_box_slot(frame, 13, cols), colour, frame);
    view_draw_footer(view, _("←→ choose  A confirm"), _("←→ choose  Enter confirm  Esc menu"),
                     frame);
}

Screen *result_screen(Session *session, bool after_initials)
{
    static const ScreenType type = {
        "gameover", tick, draw, .patience = 1, .has_music = true, .shows_match = true};
    Result *result = screen_new(&type, sizeof *result);
    result->session = session;
    result->after_initials = after_initials;
    return &result->screen;
}
