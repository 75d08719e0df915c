// An outside program: its controls, the time that was paid for, and the ways out.
#include "engine/program.h"
#include "shell/decor.h"
#include "shell/play/play.h"
#include "ui/paragraph.h"

enum {
    CHORD = BUTTON_START | BUTTON_A,
    CHORD_TICKS = 2 * TICKS_PER_SECOND,
    REPEAT_DELAY = TICKS_PER_SECOND / 4,
    MINUTE = 60 * TICKS_PER_SECOND,
    NOTE_TICKS = 3 * TICKS_PER_SECOND,
    LAST_SECONDS = 10,
    GRACE_TICKS = 10 * TICKS_PER_SECOND,
    APOLOGY_TICKS = 6 * TICKS_PER_SECOND,
    BOX_COLS = 56,
};

typedef struct {
    Screen screen;
    Session *session;
    int ticks_run, ticks_left;
    int note_ticks;   // left of showing the credits and the time
    uint32_t credits; // as they last were
    bool leaving;
    int chord_ticks;
    bool may_pause[PLAYERS];
    Buttons live[PLAYERS]; // pressed here, and not in a menu before
    int held_ticks[PLAYERS][CONTROL_COUNT];
} Playing;

typedef struct {
    Screen screen;
    Playing *playing;
} TimeUp;

typedef struct {
    Screen screen;
    const Session *session;
    bool apologises, refunded;
} Farewell;

static const Program *program_of(const Session *session)
{
    return session->match.game->program;
}

static Transition tick_farewell(void *self, const ShellInput *input, ShellOutput *output)
{
    (void)output;
    const Farewell *farewell = self;
    int ticks = farewell->screen.ticks;
    bool heard = ticks > APOLOGY_TICKS || (ticks > DEAF_TICKS && input_pressed(input));
    return heard || !farewell->apologises ? HOME : STAY;
}

// Its last words, which often say more than we can, stay in sight above.
static void draw_farewell(const void *self, const ShellView *view, Frame *frame)
{
    const Farewell *farewell = self;
    const char *cause = saying_translated(&view->dashboard->outcome, (char[FORMAT_SIZE]){0});
    view_enter_match(view, &farewell->session->match, frame);
    if (view->dashboard->terminal)
        text_grid_draw(view->dashboard->terminal, frame);
    view_leave_match(view, frame);
    if (!farewell->apologises)
        return;
    int rows = by_shape(frame, 3, 5), top = view_footer_row(frame) - rows - 3;
    draw_box(frame, stage_box(frame, top, STAGE_COLS - 4, rows + 3), theme->alarm,
             _(farewell->session->match.game->title));
    paragraph(frame, stage_box_slot(frame, top + 1, STAGE_COLS - 4), rows, theme->bright,
              *cause ? cause : _("It ended as soon as it began"));
    if (farewell->refunded)
        label(frame, stage_box_slot(frame, top + 1 + rows, STAGE_COLS - 4), theme->gold,
              _("Your credit is back"));
    view_draw_footer(view, _("A menu"), _("Enter menu"), frame);
}

// A screen program may take many seconds to find that it cannot run.
static Transition conclude(Playing *playing, bool failed, ShellOutput *output)
{
    static const ScreenType type = {"gameover", tick_farewell, draw_farewell, .shows_match = true};
    Session *session = playing->session;
    int seconds = !failed ? 1 : program_of(session)->kind == PROGRAM_SCREEN ? 20 : 3;
    bool never_ran = !playing->leaving && playing->ticks_run < seconds * TICKS_PER_SECOND;
    Farewell *farewell = screen_new(&type, sizeof *farewell);
    farewell->session = session;
    farewell->apologises = failed || (never_ran && !session->launched);
    farewell->refunded = never_ran && session_refund(session, output);
    session->match.status.seats[0].state = SEAT_OVER;
    if (farewell->apologises)
        output_sound(output, SOUND_REFUSE);
    return REPLACE(&farewell->screen);
}

// A coin buys more time at once; a credit that was already there waits for start.
static bool buy_time(Playing *playing, bool asked, ShellOutput *output)
{
    Session *session = playing->session;
    const uint32_t *credits = &session->data->books.credits;
    bool bought = program_of(session)->minutes > 0 && !session->launched &&
                  (asked || *credits > playing->credits) && session_extend(session, output);
    if (bought)
        playing->ticks_left =
            min(playing->ticks_left + program_of(session)->minutes * MINUTE, LONGEST_WAIT);
    playing->credits = *credits;
    return bought;
}

static Transition tick_time_up(void *self, const ShellInput *input, ShellOutput *output)
{
    TimeUp *up = self;
    if (input_pressed(input) & BUTTON_COIN)
        up->screen.ticks = 0;
    // Start may still be being pressed for the game.
    if (buy_time(up->playing,
                 input_pressed(input) & BUTTON_START && up->screen.ticks > DEAF_TICKS / 2, output))
        return POP;
    if (up->screen.ticks % TICKS_PER_SECOND == 0)
        output_sound(output, SOUND_COUNTDOWN);
    up->playing->leaving = up->screen.ticks >= GRACE_TICKS || input_pressed(input) & BUTTON_BACK;
    return up->playing->leaving ? POP : STAY;
}

static void draw_time_up(const void *self, const ShellView *view, Frame *frame)
{
    const TimeUp *up = self;
    const Match *match = &up->playing->session->match;
    view_draw_played(view, match, frame);
    frame_fade(frame, theme->night, 1, 2);
    draw_box(frame, stage_box(frame, 4, BOX_COLS, 14), match->game->colour, _("Time is up"));
    draw_heading(view, stage_box_slot(frame, 6, BOX_COLS), match->game->colour, _("CONTINUE?"),
                 frame);
    banner(frame, view->banner, stage_box_slot(frame, 10, BOX_COLS), banner_style(2, theme->gold),
           FORMAT("%d", whole_seconds(GRACE_TICKS - up->screen.ticks)));
    label(frame, stage_box_slot(frame, 16, BOX_COLS), view_pulse(view), view_start_prompt(view));
    view_draw_credit(view, frame);
}

static Transition count_time(Playing *playing, ShellOutput *output)
{
    static const ScreenType type = {"continue", tick_time_up, draw_time_up, .shows_match = true};
    if (program_of(playing->session)->minutes == 0)
        return STAY;
    int left = --playing->ticks_left, seconds = left / TICKS_PER_SECOND;
    if (left % TICKS_PER_SECOND == 0 &&
        (seconds == 60 || seconds == 30 || seconds <= LAST_SECONDS)) {
        output_sound(output, SOUND_COUNTDOWN);
        output->program.warning = seconds;
        playing->note_ticks = NOTE_TICKS;
    }
    playing->leaving = left <= 0 && playing->session->launched;
    if (left > 0 || playing->leaving)
        return STAY;
    TimeUp *up = screen_new(&type, sizeof *up);
    up->playing = playing;
    return PUSH(&up->screen);
}

static void pass_on(Playing *playing, int player, Pad pad, ProgramOrders *orders)
{
    const Program *program = program_of(playing->session);
    playing->live[player] = (playing->live[player] & pad.held) | pad.pressed;
    orders->held[player] = playing->live[player];
    orders->struck[player] = pad.pressed;
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        int *ticks = &playing->held_ticks[player][control];
        bool goes_on = (playing->live[player] & program->repeats & ~pad.pressed) >> control & 1;
        *ticks = goes_on ? *ticks + 1 : 0;
        if (*ticks == REPEAT_DELAY) {
            *ticks -= TICKS_PER_SECOND / program->repeat_rate;
            orders->struck[player] |= 1U << control;
        }
    }
}

// As start is let go, since until then it may be half of the chord. Where start is one of the
// program's keys, it takes a tap of the chord.
static bool asks_for_pause(Playing *playing, int player, const ShellInput *input)
{
    const Program *program = program_of(playing->session);
    const Pad *pad = &input->pads[player];
    if (playing->live[player] & BUTTON_START &&
        (pad->held & BUTTON_A || !program_key(program, player, CONTROL_START)))
        playing->may_pause[player] = true;
    bool asks = playing->may_pause[player] && pad->released & BUTTON_START;
    playing->may_pause[player] &= !asks;
    return program->kind == PROGRAM_TERMINAL && (asks || input->interrupted[player]);
}

static Transition play(Playing *playing, const ShellInput *input, ShellOutput *output)
{
    bool pauses = false, holds_chord = false;
    for (int player = 0; player < PLAYERS; player++) {
        pass_on(playing, player, input->pads[player], &output->program);
        pauses |= asks_for_pause(playing, player, input);
        holds_chord |= (input->pads[player].held & CHORD) == CHORD;
    }
    playing->chord_ticks = holds_chord ? playing->chord_ticks + 1 : 0;
    playing->leaving = playing->chord_ticks >= CHORD_TICKS || input_pressed(input) & BUTTON_BACK;
    playing->note_ticks =
        input_pressed(input) & BUTTON_COIN ? NOTE_TICKS : max(0, playing->note_ticks - 1);
    buy_time(playing, false, output);
    if (playing->leaving || !text_same(input->facts[FACT_PROGRAM], "running"))
        return STAY;
    if (pauses)
        return PUSH(pause_screen(playing->session));
    playing->ticks_run = min(playing->ticks_run + 1, LONGEST_WAIT);
    session_tick(playing->session, (Pad[PLAYERS]){0}, output);
    return count_time(playing, output);
}

static Transition tick(void *self, const ShellInput *input, ShellOutput *output)
{
    Playing *playing = self;
    const char *news = input->facts[FACT_PROGRAM];
    if (text_same(news, "ended") || text_same(news, "failed"))
        return conclude(playing, text_same(news, "failed"), output);
    output->program.leaving = playing->leaving;
    return playing->leaving ? STAY : play(playing, input, output);
}

static void draw(const void *self, const ShellView *view, Frame *frame)
{
    const Playing *playing = self;
    const Program *program = program_of(playing->session);
    view_draw_played(view, &playing->session->match, frame);
    view_enter_match(view, &playing->session->match, frame);
    frame_layer(frame, LAYER_ACTORS, 0, 0);
    int seconds = whole_seconds(playing->ticks_left);
    if (program->kind == PROGRAM_SCREEN || playing->chord_ticks > CHORD_TICKS / 4)
        draw_tag(frame, slot_across(LAST_ROW - 2, STAGE_COLS), theme->night, theme->gold,
                 playing->leaving       ? _("Leaving")
                 : playing->chord_ticks ? _("Keep holding to leave")
                                        : _("Starting. To leave, hold START and A."));
    else if (playing->note_ticks > 0 && program->minutes > 0)
        draw_tag(frame, slot_across(0, STAGE_COLS), WHITE,
                 seconds > 60 ? theme->panel : theme->warning,
                 FORMAT(seconds > 60 || session_price(playing->session) == 0
                            ? _("Time left %d:%02d")
                            : _("Time left %d:%02d: insert a coin to play on"),
                        seconds / 60, seconds % 60));
    if (playing->note_ticks > 0)
        view_draw_credit(view, frame);
}

Screen *program_screen(Session *session)
{
    static const ScreenType type = {
        "program", tick, draw, .shows_match = true, .runs_match = true, .awaits_player = true};
    Playing *playing = screen_new(&type, sizeof *playing);
    playing->session = session;
    playing->ticks_left = program_of(session)->minutes * MINUTE;
    playing->credits = session->data->books.credits;
    return &playing->screen;
}
