// The ways into the service menu and the control wizard, which are watched on every screen.
#pragma once

#include "shell/screen.h"

typedef enum { ENTRANCE_NONE, ENTRANCE_SERVICE, ENTRANCE_WIZARD } Entrance;

// Zeroed, nothing is held.
typedef struct {
    int service_ticks; // of the hold for the service menu
    int switch_ticks;  // for which just one switch has been down
    int offer_ticks;
    bool wizard_was_forced;
} Entrances;

void entrances_take_switch(Entrances *entrances, const RawPress *press, const ShellInput *input);
// Once a tick. It keeps the stick from repeating while that is held for the service menu.
Entrance entrances_watch(Entrances *entrances, const ScreenType *screen, bool locked,
                         ShellInput *input);

bool entrances_are_held(const Entrances *entrances);
bool entrances_offer_wizard(const Entrances *entrances, const ShellInput *input);
void entrances_draw(const Entrances *entrances, const ShellInput *input, Frame *frame);
