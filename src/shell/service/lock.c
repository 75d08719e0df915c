// The stick code that locks the service menu: asking for it, and changing it.
#include <string.h>

#include "shell/service/service.h"
#include "ui/paragraph.h"

typedef struct {
    Screen screen;
    CabinetData *data;
    ServiceOpener *behind_it;
    char code[SETTING_TEXT_SIZE], first_try[SETTING_TEXT_SIZE];
    bool repeating, differed;
    int length;
    Control moves[MAX_CODE_LENGTH + 1];
} Lock;

// True when `start` ends the code.
static bool read_code(Lock *lock, const ShellInput *input, ShellOutput *output)
{
    for (Control control = 0; control <= CONTROL_B; control++) {
        if (input_pressed(input) >> control & 1 && lock->length <= MAX_CODE_LENGTH) {
            text_append(lock->code, sizeof lock->code, "%s%s", lock->length ? " " : "",
                        control_names[control]);
            lock->moves[lock->length++] = control;
            output_sound(output, SOUND_LETTER);
        }
    }
    return input_pressed(input) & BUTTON_START;
}

static Transition refuse(ShellOutput *output)
{
    output_sound(output, SOUND_REFUSE);
    return POP;
}

static Transition tick_asking(void *self, const ShellInput *input, ShellOutput *output)
{
    Lock *lock = self;
    bool ended = read_code(lock, input, output);
    if (ended && strcmp(lock->code, setting_text(&lock->data->settings, SET_SERVICE_CODE)) == 0) {
        output_sound(output, SOUND_SELECT);
        return REPLACE(lock->behind_it(lock->data));
    }
    return ended || input_pressed(input) & BUTTON_BACK ? refuse(output) : STAY;
}

// B is "back" here as everywhere, so only the INI can put it in a code.
static Transition tick_changing(void *self, const ShellInput *input, ShellOutput *output)
{
    Lock *lock = self;
    if (input_pressed(input) & CANCEL_BUTTONS || lock->length > MAX_CODE_LENGTH)
        return refuse(output);
    if (!read_code(lock, input, output))
        return STAY;
    if (lock->repeating && strcmp(lock->code, lock->first_try) == 0) {
        output->changed[STATE_SETTINGS] =
            setting_change(&lock->data->settings.items[SET_SERVICE_CODE], lock->code);
        output_sound(output, SOUND_SELECT);
        return POP;
    }
    output_sound(output, lock->repeating ? SOUND_REFUSE : SOUND_SELECT);
    lock->differed = lock->repeating;
    lock->repeating = !lock->repeating;
    text_copy(lock->first_try, sizeof lock->first_try, lock->code);
    *lock->code = '\0';
    lock->length = 0;
    return STAY;
}

static void draw_moves(const Lock *lock, bool secret, Frame *frame)
{
    static const char *const marks[] = {"↑", "↓", "←", "→", "A", "B"};
    char moves[FORMAT_SIZE] = "";
    for (int i = 0; i < lock->length; i++)
        text_append(moves, sizeof moves, "%s ", secret ? "●" : marks[lock->moves[i]]);
    label(frame, stage_slot(frame, 14), theme->gold, moves);
}

static void draw_asking(const void *self, const ShellView *view, Frame *frame)
{
    service_draw_backdrop(view, _("Locked"), frame);
    paragraph(frame, stage_slot(frame, 9), 3, theme->bright,
              _("Enter the code with the stick, A and B, then press START"));
    draw_moves(self, true, frame);
    view_draw_credit(view, frame);
}

static void draw_changing(const void *self, const ShellView *view, Frame *frame)
{
    const Lock *lock = self;
    service_draw_backdrop(view, _("Lock code"), frame);
    if (lock->differed)
        paragraph(frame, stage_slot(frame, 6), 2, theme->alarm,
                  _("The two codes differed. Start again."));
    int rows = paragraph(
        frame, stage_slot(frame, 9), 3, theme->bright,
        !lock->repeating ? FORMAT(_("Enter up to %d moves with the stick and A, then press START"),
                                  MAX_CODE_LENGTH)
        : *lock->first_try ? _("Enter the same code again, then press START")
                           : _("Press START again to remove the lock"));
    if (!lock->repeating)
        label(frame, stage_slot(frame, 9 + rows), theme->soft, _("START alone removes the lock"));
    draw_moves(lock, false, frame);
    view_draw_footer(view, _("B cancel"), _("Esc cancel"), frame);
}

Screen *locked_screen(CabinetData *data, ServiceOpener *behind_it)
{
    static const ScreenType type = {"locked", tick_asking, draw_asking, .patience = 1};
    Lock *lock = screen_new(&type, sizeof *lock);
    lock->data = data;
    lock->behind_it = behind_it;
    return &lock->screen;
}

Screen *lock_code_screen(CabinetData *data)
{
    static const ScreenType type = {"service", tick_changing, draw_changing, .patience = 1};
    Lock *lock = screen_new(&type, sizeof *lock);
    lock->data = data;
    return &lock->screen;
}
