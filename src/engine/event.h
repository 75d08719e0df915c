// All that can steer the shell. A recording holds every one.
#pragma once

#include "engine/controls.h"

// A switch on a device, before any mapping: for the input test and the control wizard.
typedef struct {
    int device;
    char device_name[64];
    char selector[128]; // for the INI's `device`; empty for a node that takes no player's place
    char name[32];      // as the INI spells it: "BTN_TRIGGER", "ABS_X-"
    bool down, is_axis, mapped;
} RawPress;

// What is true of the machine for a while.
typedef enum {
    CONDITION_UNPLUGGED,                                      // plus the player
    CONDITION_PANEL_UNUSABLE = CONDITION_UNPLUGGED + PLAYERS, // no mapping could work the menu
    CONDITION_KEYBOARD,                                       // hints name keys
    CONDITION_TERMINAL,                                       // there is no panel to set up
    CONDITION_SERVICE,                                        // the menu has no way out
    CONDITION_STICK,                                          // a USB stick is plugged in
    CONDITION_CARD,                                           // it runs from Cellcade's own SD card
    CONDITION_COUNT,
} Condition;

typedef enum {
    FACT_MODES, // these two are what there is to choose from, with spaces between
    FACT_SOUND_CARDS,
    FACT_DATE, // as 2000-01-31; empty unless the clock is synchronised
    // Of an errand: empty while it runs; then "done" or "failed", the number of findings, and what
    // there is to choose from, with slashes between.
    FACT_OUTCOME,
    FACT_SPEED,   // as speed_print has it; empty while the speed test runs
    FACT_PROGRAM, // "running", "ended" or "failed". It alone is not recorded: a replay runs it
                  // anew.
    FACT_COUNT,
} Fact;

enum { FACT_SIZE = 512 };

typedef enum {
    INPUT_PRESS,
    INPUT_SWITCH,
    INPUT_CONDITION,
    INPUT_INTERRUPTION, // the game cannot be seen, and should pause
    INPUT_FACT,
} InputKind;

typedef struct {
    InputKind kind;
    union {
        Press press;
        RawPress raw;
        struct {
            Condition condition;
            bool holds;
        };
        struct {
            Fact fact;
            char text[FACT_SIZE];
        };
    };
} InputEvent;
