// Puts a backup into the state folder. Its imports take the place of those that are there, and so
// does each stored file that it has; replays go with the scores. Each of these returns NULL, or why
// it failed.
#pragma once

#include "records/backup.h"

// It keeps what it replaces. After a power cut, nothing has changed or restore_finish does the
// rest.
const char *restore(Bundle *backup, const char *folder);
const char *restore_finish(const char *folder);
const char *restore_undo(const char *folder); // which can be undone in turn
