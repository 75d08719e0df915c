// A switch on a device, before any mapping: for the input test and the control wizard.
#pragma once

#include <stdbool.h>

typedef struct {
    int device;
    char device_name[64];
    char selector[128]; // for the INI's `device`; empty for a node that takes no player's place
    char name[32];      // as the INI spells it: "BTN_TRIGGER", "ABS_X-"
    bool down, is_axis, mapped;
} RawPress;
