// What an event node says about itself. Names and numbers vary, so its kind goes by capability.
#pragma once

#include <stdint.h>

#include "platform/input/source.h"

typedef struct {
    char path[64], name[128], phys[96];
    char serial[64]; // a Bluetooth pad's address; cheap encoders have none, or all the same
    int bus, vendor, product, version;
    int order; // of creation, which a board with several nodes keeps
    bool is_pointer, is_sensor;
    bool has[SOURCE_COUNT];
} Device;

typedef enum {
    DEVICE_IGNORED,  // mice, sensors, TV remotes, power buttons
    DEVICE_STICK,    // a stick or pad: takes a player's place
    DEVICE_KEYBOARD, // a whole one, which is one person's
    DEVICE_KEYS,     // a few keys or buttons, such as part of a GPIO panel
    DEVICE_BUTTONS,  // many buttons, but nothing to steer with
} DeviceKind;

DeviceKind device_kind(const Device *device);
bool device_has_keyboard(const Device *device); // even beside a stick
int device_count_sources(const Device *device, Source first, Source last);

// A generic HID pad just counts up from its first button, so that their names mean nothing.
bool device_numbers_buttons(const Device *device);
// The device's own source for one that may be a numbered button; NO_SOURCE if it lacks it.
Source device_source(const Device *device, Source source);

// In any letter case, with runs of blanks folded.
bool device_name_holds(const Device *device, const char *part);
// `pattern` is part of its name, its port (phys), its serial, a path to it, or "VENDOR:PRODUCT" in
// hex, where '*' stands for any digits.
bool device_matches(const Device *device, const char *pattern);
