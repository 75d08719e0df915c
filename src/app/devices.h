// The screen or terminal, the controls and the speaker: all that is opened, plugged in or given
// back.
#pragma once

#include "app/controls.h"
#include "app/speaker.h"
#include "app/video.h"
#include "platform/system/hotplug.h"
#include "platform/terminal/terminal.h"

typedef struct {
    Cabinet *cabinet;
    bool in_terminal;
    Terminal terminal; // or else:
    Video video;
    Hotplug *hotplug;
    Controls controls;
    Speaker *speaker;
    unsigned pictures; // the video's count, as the speaker last heard it
    Meter meter;
} Devices;

// False, with `video.cause`, if there is nothing to show the menu on and no reason to wait.
bool devices_open(Devices *devices, Cabinet *cabinet);
void devices_close(Devices *devices); // once they are suspended

// Resuming takes them, for a cabinet that has started. Suspending leaves them free for others.
void devices_resume(Devices *devices);
void devices_suspend(Devices *devices);
void devices_restore(void); // the terminal and the console alone; safe in a signal handler

// The screen and the sound card, for an outside program. The controls stay ours.
void devices_lend(Devices *devices);
void devices_take_back(Devices *devices); // after any program, lent or not

void devices_configure(Devices *devices);      // after the settings have changed
void devices_follow_picture(Devices *devices); // after the screen may have been set or woken
void devices_handle_hotplug(Devices *devices, unsigned kinds);
void devices_look_again(Devices *devices); // about once a second
