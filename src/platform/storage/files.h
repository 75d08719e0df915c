// Reading and writing whole files.
#pragma once

#include <limits.h>
#include <stdbool.h>

#include "base/memory.h"
#include "base/problems.h"

enum { MEBIBYTE = 1 << 20 };

// Both are for the caller to free. NULL with errno set, which is EFBIG past `limit` bytes.
// Only with `may_be_pipe` will it wait for a writer.
char *file_read(const char *path, size_t limit, bool may_be_pipe, size_t *size);
char *file_read_text(const char *path, size_t limit); // decoded as base/encoding.h says
// Reports why one of them has just failed.
void file_report_unread(Problems *problems, const char *path, size_t limit);

typedef struct {
    char **items;
    int count, error;
} Names;

// In natural order, without hidden files, such as the twins that macOS leaves on a FAT card.
Names folder_list(const char *folder);
void names_free(Names *names);
// The highest N among its files named PREFIX N SUFFIX, or 0.
int folder_last_number(const char *folder, const char *prefix, const char *suffix);

// These return 0 or an errno.
int folder_create(const char *path); // with its parents
int folder_remove(const char *path); // with all that it holds; a file, or nothing, will do too
// After a power cut at any moment, the file holds the old bytes or the new; once the folder is
// synced, the new.
int file_replace(const char *folder, const char *name, const void *bytes, size_t size);
int folder_sync(const char *path);
int folder_check(const char *path); // creates it, and sees whether it could take a file

// Creates it, and keeps other copies of the program out until the descriptor is closed.
// -1 with errno set.
int folder_lock(const char *path);

char *path_join(char out[PATH_MAX], const char *folder, const char *name); // returns `out`
const char *path_name(const char *path);                                   // its last part
bool path_is_within(const char *path, const char *folder);
bool paths_are_one(const char *first, const char *second); // both are there, and the same
bool folder_is_volatile(const char *path); // what is saved there will be gone after a reboot
