#include "app/devices.h"

#include <stdlib.h>

#include "platform/system/console.h"
#include "platform/system/signals.h"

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
    const Video *video = &devices->video;
    devices->pictures = video->pictures;
    speaker_rescan(devices->speaker, video->display ? video->display->connector : "",
                   video->pictures);
}

void devices_follow_picture(Devices *devices)
{
    if (devices->pictures != devices->video.pictures)
        find_sound(devices);
}

void devices_resume(Devices *devices)
{
    CabinetData *data = &devices->cabinet->data;
    if (devices->in_terminal) {
        log_hold();
        if (signals_wait_for_foreground())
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

// What takes the place of a lost screen may be one that nobody is looking at.
static void find_screen(Devices *devices)
{
    Video *video = &devices->video;
    unsigned pictures = video->pictures;
    if (!video_probe(video) || video->pictures != pictures)
        cabinet_interrupt(devices->cabinet);
}

void devices_lend(Devices *devices)
{
    speaker_lend(devices->speaker, true);
    video_lend(&devices->video, true);
}

void devices_take_back(Devices *devices)
{
    if (devices->video.lent) {
        video_lend(&devices->video, false);
        speaker_lend(devices->speaker, false);
        video_probe(&devices->video);
    }
    video_apply_settings(&devices->video); // paints it all, and forgets the program's characters
}

void devices_configure(Devices *devices)
{
    controls_configure(&devices->controls);
    if (!devices->in_terminal && !video_is_as_wanted(&devices->video))
        find_screen(devices);
    video_apply_settings(&devices->video);
    speaker_configure(devices->speaker, &devices->cabinet->data.settings);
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
    if (!devices->in_terminal && (!display || display->provisional))
        find_screen(devices);
    display = devices->video.display;
    char cards[FACT_SIZE];
    speaker_list_cards(devices->speaker, cards, sizeof cards);
    cabinet_tell(devices->cabinet, FACT_SOUND_CARDS, cards);
    cabinet_tell(devices->cabinet, FACT_MODES, display ? display->modes : "");
    if (!shell_summary(devices->cabinet->shell).playing)
        controls_rescan(&devices->controls);
}
