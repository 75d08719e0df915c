// Reading and writing whole files.
#pragma once

#include <stdbool.h>

#include "base/assets.h"
#include "base/memory.h"

enum { MEBIBYTE = 1 << 20, MAX_FOLDER_FILES = 100 };

// Decoded as base/encoding.h says, for the caller to free. NULL with errno set, which is EFBIG
// past `limit` bytes. Only with `may_be_pipe` will it wait for a writer.
char *file_read_text(const char *path, size_t limit, bool may_be_pipe);
// Reports why file_read_text has just failed.
void file_report_unread(Problems *problems, const char *path, size_t limit);

// The files of a folder that end in `suffix`, in natural order. Problems are reported.
TextFiles folder_read(Arena *arena, const char *folder, const char *suffix, Problems *problems);

// These return 0 or an errno.
int folder_create(const char *path); // with its parents
// After a power cut at any moment, the file holds the old text or the new; once the folder is
// synced, the new.
int file_replace(const char *folder, const char *name, const char *text);
int folder_sync(const char *path);
int folder_check(const char *path); // creates it, and sees whether it could take a file

bool path_is_within(const char *path, const char *folder);
bool folder_is_volatile(const char *path); // what is saved there will be gone after a reboot
