// Learns a panel by asking for each control. It trusts no existing mapping: a tap answers,
// a long hold undoes, and waiting skips.
#include <string.h>

#include "shell/service/service.h"
#include "ui/paragraph.h"

enum {
    SKIP_TICKS = 6 * TICKS_PER_SECOND,
    SLOW_SKIP_TICKS = 12 * TICKS_PER_SECOND,
    UNDO_TICKS = 2 * TICKS_PER_SECOND,
    WIZARD_STEPS = PLAYERS * CONTROL_COUNT,
    NO_STEP = -1,
};

typedef struct {
    Screen screen;
    const Settings *settings;
    RawPress answers[WIZARD_STEPS]; // a skipped one has no name
    int step;                       // WIZARD_STEPS asks whether to save
    RawPress held;                  // the answer being given, if it is down
    int waited;                     // ticks since the step began, or since `held` went down
    int clash;                      // the step that had already taken the last answer
} Wizard;

static int step_player(int step)
{
    return step / CONTROL_COUNT;
}

static Control step_control(int step)
{
    return (Control)(step % CONTROL_COUNT);
}

static bool same_switch(const RawPress *a, const RawPress *b)
{
    return a->device == b->device && strcmp(a->name, b->name) == 0;
}

// The step that a switch has already answered.
static int step_answered_by(const Wizard *wizard, const RawPress *press)
{
    for (int step = 0; step < wizard->step; step++)
        if (same_switch(&wizard->answers[step], press))
            return step;
    return NO_STEP;
}

static void go_to(Wizard *wizard, int step)
{
    wizard->step = step;
    wizard->waited = 0;
    wizard->held.down = false;
    wizard->clash = NO_STEP;
    for (; step < WIZARD_STEPS; step++)
        wizard->answers[step] = (RawPress){0};
}

// Further buttons are asked for only while each before them, from C on, has had an answer.
static bool is_asked(const Wizard *wizard, int step)
{
    Control control = step_control(step);
    int before = control == CONTROL_D ? step - CONTROL_D + CONTROL_C : step - 1;
    return control < CONTROL_D || *wizard->answers[before].name;
}

static void go_on(Wizard *wizard, int step)
{
    while (!is_asked(wizard, step))
        step++;
    go_to(wizard, step);
}

static void save_player(const Settings *settings, int player, const RawPress *answers)
{
    const char *home = answers[CONTROL_UP].selector;
    setting_change(settings_device(settings, player), home);
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        const RawPress *answer = &answers[control];
        bool elsewhere = *home && *answer->selector && strcmp(home, answer->selector) != 0;
        char value[SETTING_TEXT_SIZE] = "";
        text_append(value, sizeof value, "%s%s", elsewhere ? "other:" : "", answer->name);
        setting_change(settings_binding(settings, player, control), value);
    }
}

static void save(const Wizard *wizard, ShellOutput *output)
{
    for (int player = 0; player < PLAYERS; player++) {
        const RawPress *answers = &wizard->answers[player * CONTROL_COUNT];
        if (*answers[CONTROL_UP].name)
            save_player(wizard->settings, player, answers);
    }
    output->changed[STATE_SETTINGS] = true;
    output_sound(output, SOUND_RECORD);
}

// So far the panel has answered as an encoder does that sends MAME's keys.
static bool offers_mame(const Wizard *wizard)
{
    static const char *const keys[] = {"KEY_UP", "KEY_DOWN", "KEY_LEFT", "KEY_RIGHT",
                                       "KEY_LEFTCTRL"};
    bool same = wizard->step == COUNT(keys);
    for (int i = 0; i < COUNT(keys); i++)
        same &= strcmp(wizard->answers[i].name, keys[i]) == 0;
    return same;
}

static void take_mame(Wizard *wizard)
{
    for (int player = 0; player < PLAYERS; player++)
        save_player(wizard->settings, player, (RawPress[CONTROL_COUNT]){0});
    setting_change(&wizard->settings->items[SET_KEY_LAYOUT], "mame");
    go_to(wizard, 0);
}

static Transition take_answer(Wizard *wizard, ShellOutput *output)
{
    int taken = step_answered_by(wizard, &wizard->held);
    bool agrees = taken != NO_STEP && step_control(taken) == CONTROL_A;
    if (agrees && (wizard->step == WIZARD_STEPS || offers_mame(wizard))) {
        if (offers_mame(wizard))
            take_mame(wizard);
        save(wizard, output);
        return POP;
    }
    bool usable = taken == NO_STEP && wizard->step < WIZARD_STEPS;
    if (usable)
        wizard->answers[wizard->step] = wizard->held;
    go_on(wizard, wizard->step + usable);
    wizard->clash = taken;
    output_sound(output, usable ? SOUND_LETTER : SOUND_REFUSE);
    return STAY;
}

// The first switch to close is the answer; a stick may brush a diagonal on its way.
static Transition take_switch(void *self, const RawPress *press, ShellOutput *output)
{
    Wizard *wizard = self;
    if (press->down && !wizard->held.down) {
        wizard->held = *press;
        wizard->waited = 0;
    } else if (!press->down && wizard->held.down && same_switch(press, &wizard->held)) {
        return take_answer(wizard, output);
    }
    return STAY;
}

static void undo(Wizard *wizard)
{
    int step = max(0, wizard->step - 1);
    if (!*wizard->answers[step - (int)step_control(step)].name) // a player who was skipped whole
        step -= (int)step_control(step);
    while (!is_asked(wizard, step))
        step--;
    go_to(wizard, step);
}

static int patience(const Wizard *wizard)
{
    return step_control(wizard->step) == CONTROL_UP ? SLOW_SKIP_TICKS : SKIP_TICKS;
}

static Transition tick(void *self, const ShellInput *input, ShellOutput *output)
{
    Wizard *wizard = self;
    // The hold that opened the wizard may not have ended yet.
    wizard->waited +=
        wizard->held.down || input->switches_held == 0 || wizard->screen.ticks > SLOW_SKIP_TICKS;
    if (wizard->held.down && wizard->waited >= UNDO_TICKS) {
        undo(wizard);
        output_sound(output, SOUND_BACK);
    } else if (wizard->waited >= patience(wizard)) {
        bool nothing_learnt = wizard->step == CONTROL_COUNT && !*wizard->answers[0].name;
        if (wizard->step == WIZARD_STEPS || nothing_learnt)
            return POP;
        go_on(wizard,
              wizard->step + (step_control(wizard->step) == CONTROL_UP ? CONTROL_COUNT : 1));
    }
    return STAY;
}

static const char *control_of(int step)
{
    return _(control_names[step_control(step)]);
}

static void draw_answers(const Wizard *wizard, Frame *frame)
{
    for (int step = 0; step < WIZARD_STEPS; step++) {
        int reached = clamp(wizard->step - step_player(step) * CONTROL_COUNT, 0, CONTROL_COUNT);
        bool scrolls = reached >= CONTROL_D &&
                       (reached < CONTROL_COUNT ||
                        *wizard->answers[step_player(step) * CONTROL_COUNT + CONTROL_D].name);
        int line = (int)step_control(step) - (scrolls ? CONTROL_COUNT - CONTROL_D : 0);
        if (line < 0 || line >= CONTROL_D)
            continue;
        bool tall = frame_is_tall(frame);
        int col = tall ? MIDDLE_COL - 19 : 4 + step_player(step) * 37,
            row = line + (tall ? 5 + step_player(step) * CONTROL_D : 10);
        const char *name = wizard->answers[step].name;
        Colour ink = step == wizard->step ? theme->gold : *name ? theme->bright : theme->faint;
        label(frame, slot_from(col, row, 15), ink,
              FORMAT("%s %s %s", step == wizard->step ? "▶" : " ",
                     step_player(step) ? _("2P") : _("1P"), control_of(step)));
        label(frame, slot_from(col + 16, row, 21), ink,
              *name || step >= wizard->step ? name : _("skipped"));
    }
}

static void draw_advice(const Wizard *wizard, Slot slot, Frame *frame)
{
    int seconds = whole_seconds(patience(wizard) - wizard->waited);
    if (wizard->clash != NO_STEP)
        paragraph(frame, slot, 2, theme->alarm,
                  FORMAT(_("That is already player %d's %s"), step_player(wizard->clash) + 1,
                         control_of(wizard->clash)));
    else if (wizard->held.down)
        paragraph(frame, slot, 2, theme->soft,
                  FORMAT(_("Let go to use %s, or keep holding to undo"), wizard->held.name));
    else
        paragraph(frame, slot, 2, theme->soft,
                  FORMAT(wizard->step == WIZARD_STEPS ? _("or wait %d s to forget them")
                         : step_control(wizard->step) == CONTROL_UP
                             ? _("or wait %d s to skip this player")
                         : step_control(wizard->step) >= CONTROL_D
                             ? _("or wait %d s if this player has no more buttons")
                             : _("or wait %d s to skip it"),
                         seconds));
}

static void draw(const void *self, const ShellView *view, Frame *frame)
{
    const Wizard *wizard = self;
    service_draw_backdrop(view, _("Control wizard"), frame);
    int row = service_body(frame).y, rows = by_shape(frame, 1, 2);
    draw_tags(frame, stage_slot(frame, row), theme->night, theme->gold,
              wizard->step == WIZARD_STEPS
                  ? _("Press A to save these controls")
                  : FORMAT(_("Press %s for player %d"), control_of(wizard->step),
                           step_player(wizard->step) + 1));
    draw_advice(wizard, stage_slot(frame, row + 1 + rows), frame);
    if (offers_mame(wizard))
        paragraph(frame, stage_slot(frame, row + 1), rows, theme->bright,
                  _("Or tap A again to take MAME's keys for both players"));
    draw_answers(wizard, frame);
    view_draw_footer(view, _("Tap to answer   Wait to skip   Hold anything to undo"), NULL, frame);
}

Screen *wizard_screen(CabinetData *data)
{
    static const ScreenType type = {"wizard", tick, draw, .take_switch = take_switch};
    Wizard *wizard = screen_new(&type, sizeof *wizard);
    wizard->settings = &data->settings;
    wizard->clash = NO_STEP;
    return &wizard->screen;
}
