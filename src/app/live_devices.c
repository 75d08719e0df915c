#include <poll.h>
#include <unistd.h>

#include "app/live.h"
#include "base/text.h"
#include "platform/system/console.h"
#include "platform/system/signals.h"
#include "platform/system/systemd.h"
#include "settings/devices.h"

static void on_control(void *context, Target target, bool down, Nanoseconds time)
{
    Live *live = context;
    Shell *shell = live->cabinet->shell;
    Press press;
    if (!router_route(&live->router, target, down, shell_keyboard_player(shell), &press))
        return;
    if (shell_bot_is_playing(shell) && press.control < CONTROL_START)
        return;
    if (down)
        meter_note_press(&live->meter, time);
    cabinet_press(live->cabinet, press);
}

static void on_raw_press(void *context, const RawPress *press)
{
    shell_raw_press(((Live *)context)->cabinet->shell, press);
}

void live_restore_devices(void)
{
    terminal_restore();
    console_restore();
}

// HDMI sound needs live video, and has a card for each connector.
static void find_sound(Live *live)
{
    speaker_rescan(live->speaker, live->video.display ? live->video.display->connector : "");
}

static void open_controls(Live *live)
{
    Cabinet *cabinet = live->cabinet;
    InputSettings settings = input_settings(&cabinet->host.settings);
    InputListener listener = {live, on_control, on_raw_press};
    if (live->in_terminal) {
        log_hold();
        terminal_take(&live->terminal);
        live->keyboard.listener = listener;
        keyboard_configure(&live->keyboard, &cabinet->profiles, &settings);
        cabinet->host.in_terminal = cabinet->host.keyboard_in_use = true;
        return;
    }
    // A muted console hears nothing, and leaves the devices open to other readers.
    bool muted = console_take();
    live->inputs = inputs_open(&cabinet->profiles, &settings, !muted, listener);
}

void live_open_devices(Live *live)
{
    Host *host = &live->cabinet->host;
    open_controls(live);
    live->speaker = speaker_open(&host->settings, &host->problems);
    find_sound(live);
}

void live_close_devices(Live *live)
{
    speaker_close(live->speaker);
    inputs_close(live->inputs);
    video_close(&live->video);
    hotplug_close(live->hotplug);
    live_restore_devices();
    log_release();
}

static void pause_for_all(Live *live)
{
    int player = shell_is_playing(live->cabinet->shell, 0) ? 0 : 1;
    cabinet_pause(live->cabinet, player);
}

static void read_terminal(Live *live)
{
    Shell *shell = live->cabinet->shell;
    bool playing = shell_is_playing(shell, 0) || shell_is_playing(shell, 1);
    live->keyboard.keystroke_ticks = playing ? shell_summary(shell).game->keystroke_ticks : NULL;

    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    uint8_t bytes[256];
    ssize_t count = poll(&input, 1, 0) > 0 ? read(STDIN_FILENO, bytes, sizeof bytes) : 0;
    if (count > 0)
        keyboard_feed(&live->keyboard, bytes, (size_t)count);
    live->stopping |= input.revents & (POLLHUP | POLLERR | POLLNVAL) && count <= 0;
    if (!terminal_fits(&live->terminal) && !shell_bot_is_playing(shell))
        pause_for_all(live);
}

static void read_panels(Live *live)
{
    Cabinet *cabinet = live->cabinet;
    Host *host = &cabinet->host;
    inputs_hold_places(live->inputs, shell_summary(cabinet->shell).in_game);
    inputs_read(live->inputs, clock_now());

    InputStatus status = inputs_status(live->inputs);
    for (int player = 0; player < PLAYERS; player++) {
        if (status.unplugged[player] && !host->unplugged[player])
            cabinet_pause(cabinet, player);
        host->unplugged[player] = status.unplugged[player];
    }
    host->keyboard_in_use = status.keyboard_in_use;
    host->panel_unusable = status.panel_unusable;
    if (status.devices == 0)
        text_copy(host->device_warning, sizeof host->device_warning,
                  status.forbidden ? "No controls: this user must be in the group 'input'"
                                   : "Plug in a stick, pad or keyboard");
    else if (!live->power_refused)
        *host->device_warning = '\0';
}

void live_read_controls(Live *live)
{
    (live->in_terminal ? read_terminal : read_panels)(live);
}

// True if the screen is a new one.
static bool find_screen(Live *live)
{
    if (!video_probe(&live->video) && !shell_bot_is_playing(live->cabinet->shell))
        pause_for_all(live);
    return live->video.display && !live->video.painter;
}

void live_handle_hotplug(Live *live, unsigned kinds)
{
    if (kinds & HOTPLUG_INPUT)
        inputs_rescan(live->inputs);
    if (kinds & HOTPLUG_DISPLAY)
        find_screen(live);
    if (kinds & (HOTPLUG_DISPLAY | HOTPLUG_SOUND))
        find_sound(live);
}

void live_handle_signals(Live *live)
{
    unsigned signals = signals_take();
    live->stopping |= signals & SIGNAL_QUIT;
    if (!live->in_terminal)
        return;
    if (signals & SIGNAL_SUSPEND) {
        keyboard_release_all(&live->keyboard);
        pause_for_all(live);
        terminal_restore();
        signals_suspend();
    }
    if (signals & (SIGNAL_SUSPEND | SIGNAL_REDRAW))
        terminal_take(&live->terminal);
}

// Only the service may stop the machine: at a desk, that would be a nasty surprise.
static void shut_down(Live *live, bool reboot)
{
    Host *host = &live->cabinet->host;
    char cause[200] = "only the cabinet's service may";
    live->power_refused = !host->is_service || !systemd_shut_down(reboot, cause, sizeof cause);
    if (!live->power_refused)
        return;
    *host->device_warning = '\0';
    text_append(host->device_warning, sizeof host->device_warning, "Cannot %s: %.50s",
                reboot ? "reboot" : "power off", cause);
    log_message("%s", host->device_warning);
}

void live_serve_requests(Live *live)
{
    Cabinet *cabinet = live->cabinet;
    if (cabinet->settings_changed) {
        InputSettings settings = input_settings(&cabinet->host.settings);
        if (live->in_terminal)
            keyboard_configure(&live->keyboard, &cabinet->profiles, &settings);
        else
            inputs_configure(live->inputs, &settings);
        video_apply_settings(&live->video);
        speaker_configure(live->speaker, &cabinet->host.settings);
    }
    if (cabinet->reboot || cabinet->power_off)
        shut_down(live, cabinet->reboot);
    cabinet->settings_changed = cabinet->reboot = cabinet->power_off = false;
    live->stopping |= cabinet->quit;
}

// udev may be missing or slow, and says nothing when another program lets go of the screen.
void live_do_chores(Live *live)
{
    systemd_notify_alive();
    if (live->in_terminal)
        return;
    const Display *display = live->video.display;
    bool in_game =
        shell_is_playing(live->cabinet->shell, 0) || shell_is_playing(live->cabinet->shell, 1);
    if ((!display || display->provisional) && find_screen(live))
        find_sound(live);
    if (!in_game)
        inputs_rescan(live->inputs);
}
