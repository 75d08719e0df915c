// The debounced switches of one panel.
#pragma once

#include "platform/input/debounce.h"
#include "platform/input/inputs.h"

enum { MAX_LIVE_SWITCHES = 48 };

typedef struct {
    Source source;
    Target target; // as it was when the switch went down
    Debounce debounce;
} Switch;

// Only those that are down or have just moved are kept.
typedef struct {
    const Panel *panel;
    const InputListener *listener;
    Nanoseconds window;
    bool pressed; // a mapped one has gone down since this was last cleared
    int count;
    Switch live[MAX_LIVE_SWITCHES];
} Switches;

void switches_edge(Switches *switches, Source source, bool on, Nanoseconds time);
void switches_settle(Switches *switches, Nanoseconds now);
void switches_release_all(Switches *switches, Nanoseconds now);
Nanoseconds switches_deadline(const Switches *switches);
