// All that the shell may ask of the program around it.
#pragma once

#include "records/books.h"
#include "records/scores.h"
#include "settings/settings.h"

typedef enum {
    HOST_SAVE_SCORES,
    HOST_SAVE_BOOKS,
    HOST_APPLY_SETTINGS, // and save them
    HOST_QUIT,
    HOST_REBOOT,
    HOST_POWER_OFF,
} HostRequest;

typedef struct {
    Settings settings;
    Scores scores;
    Books books;
    Problems problems;
    const void *contents[MAX_GAMES]; // what each game loaded

    // The host keeps these up to date.
    bool is_service;      // the menu has no way out
    bool in_terminal;     // which has no panel to set up
    bool keyboard_in_use; // hints name keys
    bool panel_unusable;  // there is a panel, but no mapping that could work the menu
    bool unplugged[PLAYERS];
    char storage_warning[STAGE_COLS + 1], device_warning[STAGE_COLS + 1]; // or empty
    char timing[STAGE_COLS + 1];

    void *context;
    void (*request)(void *context, HostRequest request);
} Host;
