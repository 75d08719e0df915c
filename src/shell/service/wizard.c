// Learns a panel by asking for each control. It trusts no existing mapping: a tap answers,
// a long hold undoes, and waiting skips.
#include <string.h>

#include "base/text.h"
#include "shell/widgets.h"

enum {
    SKIP_TICKS = 6 * TICKS_PER_SECOND,
    SLOW_SKIP_TICKS = 12 * TICKS_PER_SECOND,
    UNDO_TICKS = 2 * TICKS_PER_SECOND
};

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

// The step that a switch has already answered, or -1.
static int step_answered_by(const Wizard *wizard, const RawPress *press)
{
    for (int step = 0; step < wizard->step; step++)
        if (same_switch(&wizard->answers[step], press))
            return step;
    return -1;
}

static void go_to(Wizard *wizard, int step)
{
    wizard->step = step;
    wizard->waited = 0;
    wizard->held.down = false;
    wizard->message[0] = '\0';
    for (; step < WIZARD_STEPS; step++)
        wizard->answers[step] = (RawPress){0};
}

static void close_wizard(Shell *shell)
{
    if (shell->service.page)
        service_return(shell);
    else
        menu_open(shell);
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

static void save(Shell *shell)
{
    for (int player = 0; player < PLAYERS; player++) {
        const RawPress *answers = &shell->service.wizard.answers[player * CONTROL_COUNT];
        if (*answers[CONTROL_UP].name)
            save_player(&shell->host->settings, player, answers);
    }
    shell_request(shell, HOST_APPLY_SETTINGS);
    shell_sound(shell, SOUND_RECORD);
    close_wizard(shell);
}

static void take_answer(Shell *shell)
{
    Wizard *wizard = &shell->service.wizard;
    int taken = step_answered_by(wizard, &wizard->held);
    if (wizard->step == WIZARD_STEPS && taken >= 0 && step_control(taken) == CONTROL_A) {
        save(shell);
    } else if (taken >= 0 || wizard->step == WIZARD_STEPS) {
        go_to(wizard, wizard->step);
        if (taken >= 0)
            text_append(wizard->message, sizeof wizard->message, "That is already player %d's %s",
                        step_player(taken) + 1, control_names[step_control(taken)]);
        shell_sound(shell, SOUND_REFUSE);
    } else {
        wizard->answers[wizard->step] = wizard->held;
        go_to(wizard, wizard->step + 1);
        shell_sound(shell, SOUND_LETTER);
    }
}

// The first switch to close is the answer; a stick may brush a diagonal on its way.
static void wizard_raw_press(Shell *shell, const RawPress *press)
{
    Wizard *wizard = &shell->service.wizard;
    if (press->down && !wizard->held.down) {
        wizard->held = *press;
        wizard->waited = 0;
    } else if (!press->down && wizard->held.down && same_switch(press, &wizard->held)) {
        take_answer(shell);
    }
}

static void undo(Shell *shell)
{
    Wizard *wizard = &shell->service.wizard;
    int step = max(0, wizard->step - 1);
    if (!*wizard->answers[step - (int)step_control(step)].name) // a player who was skipped whole
        step -= (int)step_control(step);
    go_to(wizard, step);
    shell_sound(shell, SOUND_BACK);
}

static int patience(const Wizard *wizard)
{
    return step_control(wizard->step) == CONTROL_UP ? SLOW_SKIP_TICKS : SKIP_TICKS;
}

static void wizard_tick(Shell *shell)
{
    Wizard *wizard = &shell->service.wizard;
    // The hold that opened the wizard may not have ended yet.
    wizard->waited +=
        wizard->held.down || shell->service.raw_held == 0 || shell->ticks > SLOW_SKIP_TICKS;
    if (wizard->held.down && wizard->waited >= UNDO_TICKS) {
        undo(shell);
    } else if (wizard->waited >= patience(wizard)) {
        bool nothing_learnt = wizard->step == CONTROL_COUNT && !*wizard->answers[0].name;
        if (wizard->step == WIZARD_STEPS || nothing_learnt)
            close_wizard(shell);
        else
            go_to(wizard,
                  wizard->step + (step_control(wizard->step) == CONTROL_UP ? CONTROL_COUNT : 1));
    }
}

static void draw_answers(const Wizard *wizard, Frame *frame)
{
    for (int step = 0; step < WIZARD_STEPS; step++) {
        int col = 6 + step_player(step) * 37, row = 10 + (int)step_control(step);
        const char *name = wizard->answers[step].name;
        Colour colour = step == wizard->step ? GOLD : *name ? BRIGHT : FAINT;
        label(frame, col, row, colour, "%s %dP %-8s %s", step == wizard->step ? "▶" : " ",
              step_player(step) + 1, control_names[step_control(step)],
              *name || step >= wizard->step ? name : "skipped");
    }
}

static void wizard_draw(const Shell *shell, Frame *frame)
{
    const Wizard *wizard = &shell->service.wizard;
    int seconds = (patience(wizard) - wizard->waited + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    char prompt[STAGE_COLS] = "Press A to save these controls";
    const char *outcome = "forget them";
    if (wizard->step < WIZARD_STEPS) {
        prompt[0] = '\0';
        text_append(prompt, sizeof prompt, "Press %s for player %d",
                    control_names[step_control(wizard->step)], step_player(wizard->step) + 1);
        outcome = step_control(wizard->step) == CONTROL_UP ? "skip this player" : "skip it";
    }
    service_draw_backdrop(shell, "Control wizard", frame);
    draw_tag(frame, MIDDLE, 6, NIGHT, GOLD, prompt);
    if (*wizard->message)
        label_centred(frame, MIDDLE, 8, ALARM, "%s", wizard->message);
    else if (wizard->held.down)
        label_centred(frame, MIDDLE, 8, SOFT, "Let go to use %s, or keep holding to undo",
                      wizard->held.name);
    else
        label_centred(frame, MIDDLE, 8, SOFT, "or wait %d s to %s", seconds, outcome);
    draw_answers(wizard, frame);
    const char *hint = "Tap to answer   Wait to skip   Hold anything to undo";
    draw_hint(shell, hint, hint, frame);
}

static void no_panel_tick(Shell *shell)
{
    if (shell_pressed(shell))
        close_wizard(shell);
}

static void no_panel_draw(const Shell *shell, Frame *frame)
{
    service_draw_backdrop(shell, "Control wizard", frame);
    label_centred(frame, MIDDLE, 11, BRIGHT,
                  "A terminal reads no panel. Run this on the cabinet's own screen.");
}

void wizard_open(Shell *shell)
{
    static const Screen no_panel = {
        .name = "service", .tick = no_panel_tick, .draw = no_panel_draw, .patience = 1};
    static const Screen screen = {
        .name = "wizard", .tick = wizard_tick, .draw = wizard_draw, .raw_press = wizard_raw_press};
    go_to(&shell->service.wizard, 0);
    shell->service.raw_ticks = shell->service.offer_ticks = 0;
    shell_sound(shell, SOUND_SELECT);
    shell_show(shell, shell->host->in_terminal ? &no_panel : &screen);
}
