// Keeps the host's scores, books and changed settings in the state folder.
#pragma once

#include <limits.h>

#include "cli/arguments.h"
#include "platform/storage/saver.h"
#include "shell/host.h"

#define SERVICE_FOLDER "/var/lib/cellcade"

typedef enum { STATE_SCORES, STATE_BOOKS, STATE_SETTINGS, STATE_PARTS } StatePart;

extern const StateFormat state_formats[STATE_PARTS];

typedef struct {
    char folder[PATH_MAX]; // empty if nothing is kept
    Saver *saver;          // NULL if nothing is saved
    int fault;             // an errno, if the folder could not be written to at the start
    bool is_volatile;
} State;

// Only playing writes; any other command just reads.
void state_open(State *state, const Options *options, Host *host);
void state_save(State *state, const Host *host, StatePart part);
// Waits for the last save, and logs anything that is left unsaved.
void state_close(State *state);

// Empty, or what the owner should know.
void state_warning(const State *state, char *out, size_t size);
