#include "app/devices.h"

#include <stdlib.h>

#include "platform/system/console.h"

static bool is_remote_or_desktop(void)
{
    static const char *const signs[] = {"DISPLAY", "WAYLAND_DISPLAY", "SSH_CONNECTION",
                                        "SSH_CLIENT", "SSH_TTY"};
    for (int i = 0; i < COUNT(signs); i++) {
        const char *value = getenv(signs[i]);
        if (value && *value)
            return true;
    }
    return false;
}

bool devices_open(Devices *devices, Cabinet *cabinet)
{
    const Options *options = &cabinet->options;
    *devices = (Devices){cabinet, .video.cabinet = cabinet, .controls = {cabinet, &devices->meter}};
    bool automatic = options->display == DISPLAY_AUTO && !options->service;
    if (options->display != DISPLAY_TERMINAL && !(automatic && is_remote_or_desktop())) {
        devices->hotplug = hotplug_open();
        if (video_probe(&devices->video) || options->service)
            return true;
        hotplug_close(devices->hotplug);
        devices->hotplug = NULL;
    } else {
        text_copy(devices->video.cause, sizeof devices->video.cause,
                  automatic ? "this is a desktop or a remote login"
                            : "standard input and output are not a terminal");
    }
    devices->in_terminal = devices->controls.in_terminal =
        (automatic || options->display == DISPLAY_TERMINAL) && terminal_is_present();
    return devices->in_terminal;
}

void devices_close(Devices *devices)
{
    speaker_close(devices->speaker);
    hotplug_close(devices->hotplug);
}

// HDMI sound needs live video, and has a card for each connector.
static void find_sound(Devices *devices)
{
    speaker_rescan(devices->speaker,
                   devices->video.display ? devices->video.display->connector : "");
}

void devices_resume(Devices *devices)
{
    CabinetData *data = &devices->cabinet->data;
    if (devices->in_terminal) {
        log_hold();
        terminal_take(&devices->terminal);
    } else if (!devices->video.display) {
        video_probe(&devices->video);
    }
    controls_resume(&devices->controls);
    if (!devices->speaker)
        devices->speaker = speaker_open(&data->settings, &data->problems);
    speaker_resume(devices->speaker);
    find_sound(devices);
}

void devices_suspend(Devices *devices)
{
    if (devices->speaker)
        speaker_suspend(devices->speaker);
    video_close(&devices->video);
    controls_suspend(&devices->controls);
    terminal_restore();
    log_release();
}

void devices_restore(void)
{
    terminal_restore();
    console_restore();
}

void devices_configure(Devices *devices)
{
    controls_configure(&devices->controls);
    video_apply_settings(&devices->video);
    speaker_configure(devices->speaker, &devices->cabinet->data.settings);
}

// True if the screen is a new one.
static bool find_screen(Devices *devices)
{
    if (!video_probe(&devices->video))
        cabinet_interrupt(devices->cabinet);
    return devices->video.display && !devices->video.painter;
}

void devices_handle_hotplug(Devices *devices, unsigned kinds)
{
    if (kinds & HOTPLUG_INPUT)
        controls_rescan(&devices->controls);
    if (kinds & HOTPLUG_DISPLAY)
        find_screen(devices);
    if (kinds & (HOTPLUG_DISPLAY | HOTPLUG_SOUND))
        find_sound(devices);
}

// udev may be missing or slow, and says nothing when another program lets go of the screen.
void devices_look_again(Devices *devices)
{
    const Display *display = devices->video.display;
    if (!devices->in_terminal && (!display || display->provisional) && find_screen(devices))
        find_sound(devices);
    if (!shell_summary(devices->cabinet->shell).playing)
        controls_rescan(&devices->controls);
}
