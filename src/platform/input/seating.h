// Decides which player each device serves, and so what each of its switches does.
#pragma once

#include "platform/input/keymap.h"

enum { BOTH_PLAYERS = -1, DEVICE_PATTERN_SIZE = 512 };

// What the INI says.
typedef struct {
    char devices[PLAYERS][DEVICE_PATTERN_SIZE]; // "auto" or empty, or a pattern, perhaps with "@N"
    Bindings bindings;
    int debounce_ms;
    bool mame_keys; // on keyboards that have no profile
} InputSettings;

typedef struct {
    Device device;
    Profile profile;
    bool has_profile;
    int places;    // how many players' places it takes: 0, 1 or 2
    int seniority; // among those on one port: a pad that returns takes up its old one
    int turn;      // 1 for the first panel to be pressed, and so on; 0 if it never was
    bool settled;  // its player is not to change

    // The rest is what seating_assign decides.
    bool in_use;            // it or its twin has been pressed; the others displace nobody
    int player;             // or BOTH_PLAYERS
    bool named_by[PLAYERS]; // the INI's `device` matches it
    Keymap keymap;
    char selector[128]; // a pattern that finds it alone; empty if it takes no place
} Panel;

void panel_init(Panel *panel, const Device *device, const Profiles *profiles);
void panel_find_profile(Panel *panel, const Profiles *profiles); // again, if they have changed
bool panel_is_ignored(const Panel *panel);
bool panel_is_in_doubt(const Panel *panel); // it is probably silent, so it counts for nothing yet

// How sure it is that a newcomer is a panel that was unplugged; 0 if it is a stranger.
int panel_likeness(const Panel *gone, const Panel *newcomer);
void panel_take_place_of(Panel *panel, const Panel *gone);

// Sorts by port, so that identical encoders keep their players whichever is found first.
void seating_assign(Panel **panels, int count, const Profiles *profiles,
                    const InputSettings *settings);
