// Saves state files on a thread of its own, since fsync on an SD card can take a second.
#pragma once

#include "platform/storage/state_file.h"

enum { SAVER_FILES = 4 };

typedef struct Saver Saver;

Saver *saver_start(const char *folder);
// Waits for what is still to be saved. Returns NULL, or why something could not be.
const char *saver_stop(Saver *saver);

// Both take over the text. Each file has a slot, from 0, and is introduced before any save.
void saver_introduce(Saver *saver, int slot, const StateFormat *format, char *loaded_body);
void saver_submit(Saver *saver, int slot, char *body);

// A plain file in a subfolder, which is tried once. It takes over the text; NULL removes the file.
void saver_put(Saver *saver, const char *subfolder, const char *name, char *text);

// NULL, or why the last save of some file failed. A failed save is tried again now and then.
const char *saver_fault(Saver *saver);
