// The video mode. A screen may claim one that it cannot show, so a new one is only tried at first.
#include <string.h>

#include "shell/service/page.h"
#include "shell/service/question.h"

enum { TRIAL_TICKS = 15 * TICKS_PER_SECOND, MOST_MODES = FACT_SIZE / 8, MODE_SIZE = 24 };

typedef struct {
    Screen screen;
    CabinetData *data;
    char modes[MOST_MODES][MODE_SIZE];
    List list;
} Modes;

typedef struct {
    Screen screen;
    Setting *setting;
    char mode[MODE_SIZE];
    int yes;
} Trial;

static void end_trial(void *self, ShellOutput *output)
{
    (void)self;
    output_request(output, REQUEST_TRY_MODE, "");
}

// It takes two presses to keep a mode, which nobody makes by chance at a black screen.
static Transition tick_trial(void *self, const ShellInput *input, ShellOutput *output)
{
    Trial *trial = self;
    Answer answer = question_tick(&trial->yes, input, output);
    if (answer == ANSWER_NONE && trial->screen.ticks < TRIAL_TICKS)
        return STAY;
    if (answer == ANSWER_YES)
        output->changed[STATE_SETTINGS] = setting_change(trial->setting, trial->mode);
    end_trial(trial, output);
    return POP;
}

static void draw_trial(const void *self, const ShellView *view, Frame *frame)
{
    const Trial *trial = self;
    int seconds = (TRIAL_TICKS - trial->screen.ticks) / TICKS_PER_SECOND + 1;
    service_draw_backdrop(view, _("Video mode"), frame);
    question_draw(view, FORMAT(_("Keep %s?"), trial->mode), "",
                  FORMAT(_("The old mode returns in %d s"), seconds), trial->yes, frame);
}

Screen *mode_trial_screen(CabinetData *data, const char *mode, ShellOutput *output)
{
    static const ScreenType type = {"service", tick_trial, draw_trial, .abandon = end_trial};
    Trial *trial = screen_new(&type, sizeof *trial);
    trial->setting = &data->settings.items[SET_MODE];
    text_copy(trial->mode, sizeof trial->mode, mode);
    output_request(output, REQUEST_TRY_MODE, mode);
    output_sound(output, SOUND_SELECT);
    return &trial->screen;
}

static bool is_set(const Modes *modes, const char *mode)
{
    return strcmp(mode, setting_text(&modes->data->settings, SET_MODE)) == 0;
}

static Transition tick(void *self, const ShellInput *input, ShellOutput *output)
{
    Modes *modes = self;
    if (output_steer(output, &modes->list, buttons_y(input_repeats(input))))
        return STAY;
    Transition leaving = page_leave_if_asked(&modes->list, input, output);
    if (leaving.move != GO_NOWHERE || !(input_pressed(input) & CHOOSE_BUTTONS))
        return leaving;
    return PUSH(mode_trial_screen(modes->data, modes->modes[modes->list.cursor], output));
}

static void take_stock(void *self, const ShellInput *input, ShellOutput *output)
{
    (void)output;
    Modes *modes = self;
    char *rest = FORMAT("auto %s", input->facts[FACT_MODES]);
    int count = 0, cursor = 0;
    for (const char *mode; count < MOST_MODES && *(mode = text_word(&rest)); count++) {
        text_copy(modes->modes[count], MODE_SIZE, mode);
        cursor = is_set(modes, mode) ? count : cursor;
    }
    modes->list = list_at(count + 1, cursor);
}

static void draw(const void *self, const ShellView *view, Frame *frame)
{
    const Modes *modes = self;
    service_draw_backdrop(view, _("Video mode"), frame);
    ListView list = service_draw_list(&modes->list, frame);
    for (int i = list.first; i < list.end; i++) {
        const char *mode = modes->modes[i];
        if (i == modes->list.count - 1)
            list_draw_item(&list, i, theme->soft, _("Back"), NULL, frame);
        else
            list_draw_item(&list, i, theme->bright, i == 0 ? _("auto") : mode,
                           is_set(modes, mode) ? "● " : NULL, frame);
    }
    page_draw_footer(view, _("A mode is tried first, and kept only if you say so"), frame);
}

Screen *modes_screen(CabinetData *data)
{
    static const ScreenType type = {"service", tick, draw, take_stock, .patience = PAGE_PATIENCE};
    Modes *modes = screen_new(&type, sizeof *modes);
    modes->data = data;
    return &modes->screen;
}
