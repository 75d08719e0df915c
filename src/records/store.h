// Keeps the scores, replays, books and changed settings in the state folder.
#pragma once

#include <limits.h>

#include "platform/storage/saver.h"
#include "records/data.h"

#define SERVICE_FOLDER "/var/lib/cellcade"

extern const StateFormat state_formats[STATE_PARTS];

typedef struct {
    char folder[PATH_MAX]; // empty if nothing is kept
    Saver *saver;          // NULL if nothing is saved
    int fault;             // an errno, if the folder could not be written to at the start
} Store;

void store_open(Store *store, const char *folder, bool writes);
// What could not be saved before a reload, where it is not NULL, stands in for what is stored.
void store_load(Store *store, CabinetData *data, char *const unsaved[STATE_PARTS]);
char *store_print(const CabinetData *data, StatePart part); // the body of its file, to be freed
void store_save(Store *store, const CabinetData *data, StatePart part);
void store_save_replays(Store *store, CabinetData *data); // those that have changed
// Waits for the last save, and logs anything that is left unsaved. True if all is saved.
bool store_close(Store *store);

const char *store_fault(const Store *store); // NULL, or why nothing can be saved
