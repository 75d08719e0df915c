// A cabinet running in real time, on a screen or a terminal.
#pragma once

#include "app/meter.h"
#include "app/pacer.h"
#include "app/speaker.h"
#include "app/video.h"
#include "platform/input/router.h"
#include "platform/system/hotplug.h"
#include "platform/terminal/keyboard.h"
#include "platform/terminal/terminal.h"

typedef struct {
    Cabinet *cabinet;
    Router router;
    Pacer pacer;
    Meter meter;
    Hotplug *hotplug;
    Speaker *speaker;
    Nanoseconds next_chores;
    bool stopping, power_refused;
    char status[64]; // as systemd last heard it

    bool in_terminal;
    Terminal terminal;
    TerminalKeyboard keyboard;
    // Or else:
    Video video;
    Inputs *inputs;
} Live;

// live_devices.c: everything that is opened, plugged in, or given back.
void live_open_devices(Live *live);
void live_close_devices(Live *live);
void live_restore_devices(void); // safe in a signal handler
void live_read_controls(Live *live);
void live_handle_hotplug(Live *live, unsigned kinds);
void live_handle_signals(Live *live);
void live_serve_requests(Live *live);
void live_do_chores(Live *live); // about once a second
