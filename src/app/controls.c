#include "app/controls.h"

#include <poll.h>
#include <unistd.h>

#include "platform/system/console.h"
#include "settings/devices.h"

static void on_control(void *context, Target target, bool down, Nanoseconds time)
{
    Controls *controls = context;
    Press press;
    if (!router_route(&controls->router, target, down, controls->routing.keyboard_player, &press))
        return;
    if (controls->routing.bot_plays && press.control < CONTROL_START)
        return;
    if (down)
        meter_note_press(controls->meter, time);
    cabinet_press(controls->cabinet, press);
}

static void on_switch(void *context, const RawPress *press)
{
    cabinet_switch(((Controls *)context)->cabinet, press);
}

void controls_resume(Controls *controls)
{
    Cabinet *cabinet = controls->cabinet;
    InputListener listener = {controls, on_control, on_switch};
    if (controls->in_terminal) {
        controls->keyboard.listener = listener;
        controls_configure(controls);
        cabinet_note(cabinet, CONDITION_TERMINAL, true);
        cabinet_note(cabinet, CONDITION_KEYBOARD, true);
        return;
    }
    InputSettings settings = input_settings(&cabinet->data.settings);
    // A muted console hears nothing, and leaves the devices open to other readers.
    bool muted = console_take();
    controls->inputs = inputs_open(&cabinet->profiles, &settings, !muted, listener);
}

void controls_suspend(Controls *controls)
{
    inputs_close(controls->inputs);
    controls->inputs = NULL;
    console_restore();
}

void controls_let_go(Controls *controls)
{
    if (controls->in_terminal)
        keyboard_release_all(&controls->keyboard);
    else
        inputs_release_all(controls->inputs);
}

void controls_configure(Controls *controls)
{
    InputSettings settings = input_settings(&controls->cabinet->data.settings);
    if (controls->in_terminal)
        keyboard_configure(&controls->keyboard, &controls->cabinet->profiles, &settings);
    else
        inputs_configure(controls->inputs, &settings);
}

void controls_rescan(Controls *controls)
{
    if (controls->inputs)
        inputs_rescan(controls->inputs);
}

static bool read_terminal(Controls *controls)
{
    controls->keyboard.keystroke_ticks = controls->routing.keystroke_ticks;
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    uint8_t bytes[256];
    ssize_t count = poll(&input, 1, 0) > 0 ? read(STDIN_FILENO, bytes, sizeof bytes) : 0;
    if (count > 0)
        keyboard_feed(&controls->keyboard, bytes, (size_t)count);
    return count > 0 || !(input.revents & (POLLHUP | POLLERR | POLLNVAL));
}

static void read_panels(Controls *controls)
{
    Cabinet *cabinet = controls->cabinet;
    inputs_hold_places(controls->inputs, controls->routing.holds_places);
    inputs_read(controls->inputs, clock_now());

    InputStatus status = inputs_status(controls->inputs);
    for (unsigned player = 0; player < PLAYERS; player++)
        cabinet_note(cabinet, CONDITION_UNPLUGGED + player, status.unplugged[player]);
    cabinet_note(cabinet, CONDITION_KEYBOARD, status.keyboard_in_use);
    cabinet_note(cabinet, CONDITION_PANEL_UNUSABLE, status.panel_unusable);
    dashboard_warn(&cabinet->dashboard, WARNING_CONTROLS,
                   *status.pin_fault
                       ? FORMAT(_("The GPIO panel does not work: %s"), status.pin_fault)
                   : status.devices > 0 ? ""
                   : status.forbidden   ? N_("No controls: this user must be in the group 'input'")
                                        : N_("Plug in a stick, pad or keyboard"));
}

bool controls_read(Controls *controls)
{
    if (controls->in_terminal)
        return read_terminal(controls);
    read_panels(controls);
    return true;
}
