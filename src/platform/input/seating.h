// Decides which player each device serves, and so what each of its switches does.
#pragma once

#include "platform/input/keymap.h"

enum { BOTH_PLAYERS = -1, DEVICE_PATTERN_SIZE = 512 };

// What the INI says.
typedef struct {
    char devices[PLAYERS][DEVICE_PATTERN_SIZE]; // "auto" or empty, or a pattern, perhaps with "@N"
    Bindings bindings;
    int debounce_ms;
} InputSettings;

typedef struct {
    Device device;
    const Profile *profile;
    int places;             // how many players' places it takes: 0, 1 or 2
    bool settled;           // its player is not to change
    int player;             // or BOTH_PLAYERS
    bool named_by[PLAYERS]; // the INI's `device` matches it
    Keymap keymap;
    char selector[128]; // a pattern that finds it alone; empty if it takes no place
} Panel;

void panel_init(Panel *panel, const Device *device, const Profiles *profiles);
bool panel_is_ignored(const Panel *panel);

// Sorts by port, so that identical encoders keep their players whichever is found first.
void seating_assign(Panel **panels, int count, const Profiles *profiles,
                    const InputSettings *settings);
