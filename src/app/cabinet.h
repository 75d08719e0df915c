// The whole machine but its devices: settings, stored state, games, shell and recordings.
#pragma once

#include "app/options.h"
#include "app/sticks.h"
#include "platform/input/seating.h"
#include "records/recording.h"
#include "records/store.h"
#include "render/fonts.h"
#include "render/layout.h"
#include "settings/config.h"
#include "shell/shell.h"

typedef struct Errands Errands;
typedef enum { RELOAD_NONE, RELOAD_QUIETLY, RELOAD_AND_SAY_DONE, RELOAD_AND_SAY_FAILED } Reload;

typedef struct {
    Options options;
    RecordingHeader opening; // from the options, or else from what is played back
    ConfigFiles config;
    CabinetData data;
    Store store;
    bool store_is_volatile;
    Loader loader;
    Profiles profiles;
    Fonts *fonts;
    Shell *shell;

    uint32_t ticks;
    char *playback_text;
    Recording playback;
    FILE *record;
    bool recorded_this_tick;
    Sticks sticks;
    Buttons held[PLAYERS];
    bool conditions[CONDITION_COUNT]; // as the devices last told them
    char facts[FACT_COUNT][FACT_SIZE];

    Errands *errands;    // NULL until the first
    Reload reload;       // that is waiting for its moment
    int unsaved_seconds; // of running

    Dashboard dashboard;
    Frame frame;
} Cabinet;

// Reads the configuration, the stored state and the games' files. NULL after logging why not.
Cabinet *cabinet_open(const Options *options);
bool cabinet_start(Cabinet *cabinet); // opens the menu, or the game that was asked for
// Keeps the score of a game in progress, and waits for it to be saved. False if a file failed.
bool cabinet_close(Cabinet *cabinet);

// All of these, but for FACT_PROGRAM, reach the shell by way of the recording.
void cabinet_press(Cabinet *cabinet, Press press);
void cabinet_switch(Cabinet *cabinet, const RawPress *press);
void cabinet_note(Cabinet *cabinet, Condition condition, bool holds);
void cabinet_tell(Cabinet *cabinet, Fact fact, const char *text);
void cabinet_interrupt(Cabinet *cabinet); // pauses a game that people are playing

// It reads all its files again, once no game or errand is under way, and keeps its devices.
// That tick's output says that the settings have changed.
void cabinet_ask_reload(Cabinet *cabinet);
void cabinet_count_running(Cabinet *cabinet, int seconds);

bool cabinet_bot_plays(const Cabinet *cabinet);
ShellOutput cabinet_tick(Cabinet *cabinet); // what has changed is already being saved
const Frame *cabinet_draw(Cabinet *cabinet, const Layout *layout); // NULL for the stage alone
