// The command line.
#pragma once

#include <stdio.h>

#include "app/options.h"
#include "catalogue/catalogue.h"

// EXIT_TO_CONSOLE is only for the service, to tell systemd not to start it again.
enum { EXIT_BAD_FILE = 1, EXIT_BAD_USAGE = 2, EXIT_TO_CONSOLE = 10 };

typedef enum {
    COMMAND_PLAY,
    COMMAND_LIST_GAMES,
    COMMAND_WATCH_INPUT,
    COMMAND_CHECK_CONFIG,
    COMMAND_SCORES,
    COMMAND_BOOKS,
    COMMAND_BACKUP,
    COMMAND_RESTORE,
    COMMAND_DOCTOR,
    COMMAND_RESTORE_CONSOLE,
    COMMAND_LAUNCHER,
    COMMAND_HELP,
    COMMAND_VERSION,
} Command;

// What is to be kept of the last frame.
typedef struct {
    bool as_text;
    const char *screenshot; // or NULL
    int width, height;      // 0 if not given
} LastFrame;

typedef struct {
    Command command;
    const char *file; // that it names
    Options options;
    LastFrame last_frame;
} Arguments;

// Both say what is wrong on standard error, and return false. Games are known only later.
bool arguments_parse(Arguments *arguments, int count, char **words);
bool arguments_check_game(const Arguments *arguments, const Catalogue *catalogue);
void arguments_print_help(FILE *stream);
