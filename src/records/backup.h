// A backup: the stored files, replays and imports, in a zip file with a list of its contents.
// Those that return text give NULL, or why it failed.
#pragma once

#include "platform/storage/bundle.h"
#include "records/data.h"

#define IMPORTS "imported" // a folder, in the state folder and in a backup

enum { BACKUP_VERSION = 1 };

extern const char *const backup_folders[]; // ends with NULL

void backup_add_part(Bundle *backup, StatePart part, const char *body);
const BundledFile *backup_part(const Bundle *backup, StatePart part); // or NULL
void backup_add_state(Bundle *backup, const CabinetData *data);
const char *backup_add_folders(Bundle *backup, const char *state_folder);

const char *backup_write(Bundle *backup, const char *folder, const char *name);
const char *backup_check(const Bundle *backup);
const char *backup_read(Bundle *backup, const char *path); // and checks it
