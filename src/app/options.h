// How a cabinet is to run.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    DISPLAY_AUTO,
    DISPLAY_DRM,
    DISPLAY_FBDEV,
    DISPLAY_TERMINAL,
    DISPLAY_NONE
} DisplayKind;

typedef struct {
    DisplayKind display;
    bool service, demo;
    bool only_looks; // nothing is played, so nothing is saved
    bool thorough;   // the owner's files are being checked, which may take its time
    const char *game, *config, *state_dir, *record, *inputs; // NULL if not given
    bool has_seed, has_ticks;
    uint32_t seed, ticks;
} Options;
