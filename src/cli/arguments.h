// The command line.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

// EXIT_TO_CONSOLE is only for the service, to tell systemd not to start it again.
enum { EXIT_BAD_FILE = 1, EXIT_BAD_USAGE = 2, EXIT_TO_CONSOLE = 10 };

typedef enum {
    COMMAND_PLAY,
    COMMAND_LIST_GAMES,
    COMMAND_WATCH_INPUT,
    COMMAND_CHECK_CONFIG,
    COMMAND_SCORES,
    COMMAND_DOCTOR,
    COMMAND_RESTORE_CONSOLE,
    COMMAND_HELP,
    COMMAND_VERSION,
} Command;

typedef enum {
    DISPLAY_AUTO,
    DISPLAY_DRM,
    DISPLAY_FBDEV,
    DISPLAY_TERMINAL,
    DISPLAY_NONE
} DisplayKind;

typedef struct {
    Command command;
    DisplayKind display;
    bool service, demo, dump_text;
    const char *config, *state_dir, *record, *inputs, *screenshot; // NULL if not given
    bool has_game, has_seed, has_ticks;
    int game, mode;
    uint32_t seed, ticks;
    int width, height; // 0 if not given
} Options;

// Says what is wrong on standard error, and returns false.
bool options_parse(Options *options, int count, char **words);
void options_print_help(FILE *stream);
