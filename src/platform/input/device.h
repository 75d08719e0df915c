// What an event node says about itself. Names and numbers vary, so its kind goes by capability.
#pragma once

#include <stdint.h>

#include "platform/input/source.h"

typedef struct {
    char path[64], name[128], phys[96];
    int bus, vendor, product;
    int order; // of creation, which a board with several nodes keeps
    bool is_pointer_or_sensor;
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
int device_count_sources(const Device *device, Source first, Source last);

// In any letter case, with runs of blanks folded.
bool device_name_holds(const Device *device, const char *part);
// `pattern` is part of its name, its port (phys), "VENDOR:PRODUCT" in hex, or a path to it.
bool device_matches(const Device *device, const char *pattern);
