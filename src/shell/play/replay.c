// A stored game, played back from the command line.
#include "shell/play/play.h"

enum { PARTING_TICKS = 3 * TICKS_PER_SECOND };

typedef struct {
    Screen screen;
    Session *session;
} Showing;

static Transition tick(void *self, const ShellInput *input, ShellOutput *output)
{
    Showing *showing = self;
    Session *session = showing->session;
    if (tape_player_has_more(&session->shown))
        showing->screen.ticks = 0;
    if (tape_player_has_more(&session->shown) || game_has_ended(&session->match.status))
        output->sounds.game_cues = tape_player_tick(&session->shown, &session->match);
    return showing->screen.ticks > PARTING_TICKS || input_pressed(input) & CANCEL_BUTTONS ? HOME
                                                                                          : STAY;
}

static void draw(const void *self, const ShellView *view, Frame *frame)
{
    view_draw_match(view, &((const Showing *)self)->session->match, false, frame);
}

Screen *replay_screen(Session *session)
{
    static const ScreenType type = {
        "game", tick, draw, .has_music = true, .shows_match = true, .faces_both = true};
    Showing *showing = screen_new(&type, sizeof *showing);
    showing->session = session;
    return &showing->screen;
}
