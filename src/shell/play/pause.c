// A paused game: resume, or leave.
#include "shell/decor.h"
#include "shell/play/play.h"

enum { RESUME, QUIT, CHOICES };
enum { BOX_COLS = 40 };

typedef struct {
    Screen screen;
    const Session *session;
    int cursor;
} Pause;

static void enter(void *self, const ShellInput *input, ShellOutput *output)
{
    (void)self, (void)input;
    output_sound(output, SOUND_PAUSE);
}

static Transition tick(void *self, const ShellInput *input, ShellOutput *output)
{
    Pause *pause = self;
    Buttons pressed = 0, held = 0;
    for (int player = 0; player < PLAYERS; player++) {
        // With a panel unplugged, whoever is left may decide.
        if (session_seats(pause->session, player) ||
            input->conditions[CONDITION_UNPLUGGED + !player]) {
            pressed |= input->pads[player].pressed;
            held |= input->pads[player].held;
        }
    }
    output_step(output, &pause->cursor, sign(buttons_x(pressed) + 2 * buttons_y(pressed)), CHOICES);
    // Players set the stick for their next move, and then unpause.
    if (pressed & BUTTON_START && held & STICK_BUTTONS)
        pause->cursor = RESUME;
    if (pressed & BUTTON_BACK || (pressed & CHOOSE_BUTTONS && pause->cursor == QUIT)) {
        output_sound(output, SOUND_BACK);
        return HOME;
    }
    if (!(pressed & (CHOOSE_BUTTONS | BUTTON_B)))
        return STAY;
    output_sound(output, SOUND_PAUSE);
    return POP;
}

static void draw(const void *self, const ShellView *view, Frame *frame)
{
    static const char *const choices[CHOICES] = {N_("Resume"), N_("Menu")};
    const Pause *pause = self;
    Colour colour = pause->session->match.game->colour;
    view_draw_played(view, &pause->session->match, frame);
    frame_fade(frame, theme->night, 2, 3);
    draw_box(frame, stage_box(frame, 7, BOX_COLS, 9), colour, _("Paused"));
    draw_heading(view, stage_box_slot(frame, 9, BOX_COLS), colour, _("PAUSE"), frame);
    draw_choices(frame, stage_box_slot(frame, 13, BOX_COLS), choices, CHOICES, pause->cursor,
                 colour);
    for (int player = 0; player < PLAYERS; player++)
        if (view->input->conditions[CONDITION_UNPLUGGED + player] &&
            session_seats(pause->session, player))
            draw_tags(frame, stage_slot(frame, 17 + player * by_shape(frame, 1, 2)), WHITE,
                      theme->warning, FORMAT(_("Player %d's controls are unplugged"), player + 1));
    view_draw_footer(view, _("←→ choose  A confirm"), _("←→ choose  Enter confirm  Esc menu"),
                     frame);
}

Screen *pause_screen(const Session *session)
{
    static const ScreenType type = {
        "pause", tick, draw, enter, .shows_match = true, .awaits_player = true};
    Pause *pause = screen_new(&type, sizeof *pause);
    pause->session = session;
    return &pause->screen;
}
