// The whole machine but its devices: settings, stored state, games, shell and recordings.
#pragma once

#include "platform/input/seating.h"
#include "records/recording.h"
#include "records/store.h"
#include "render/fonts.h"
#include "render/layout.h"
#include "shell/shell.h"

typedef struct {
    Options options; // with what a recording's header adds
    Host host;
    State state;
    Loader loader;
    Shell *shell;
    Profiles profiles;
    Fonts *fonts;

    uint32_t ticks;
    Recording playback;
    size_t played; // how many of its presses
    FILE *record;
    Buttons held[PLAYERS];
    bool pressed_since_tick;

    // What the shell has asked for, until whoever runs the cabinet has done it.
    bool settings_changed, quit, reboot, power_off;
    Frame frame;
} Cabinet;

// Reads the configuration, the stored state and the games' files. NULL after logging why not.
Cabinet *cabinet_open(const Options *options);
bool cabinet_start(Cabinet *cabinet); // opens the menu, or the game that was asked for
// Keeps the score of a game in progress, and waits for it to be saved. False if a file failed.
bool cabinet_close(Cabinet *cabinet);

void cabinet_press(Cabinet *cabinet, Press press);
void cabinet_pause(Cabinet *cabinet, int player); // if that player is in a game
Sounds cabinet_tick(Cabinet *cabinet);
const Frame *cabinet_draw(Cabinet *cabinet, const Layout *layout); // NULL for the stage alone

ScreenOptions cabinet_screen_options(const Cabinet *cabinet);
