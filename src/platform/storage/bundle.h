// Files held in memory, by names that cannot leave the folder that they are written to.
#pragma once

#include "base/index.h"
#include "platform/storage/files.h"

enum { BUNDLE_LIMIT = 32 * MEBIBYTE, MAX_BUNDLE_FILES = 2000, BUNDLE_NAME_SIZE = 256 };

typedef struct {
    const char *name; // such as "levels/snake/1.txt"
    char *bytes;      // with a terminator after them
    size_t size;
} BundledFile;

// Zeroed, it is empty.
typedef struct {
    Index files;
    size_t size;
} Bundle;

static inline const BundledFile *bundle_at(const Bundle *bundle, int place)
{
    return bundle->files.items[place];
}
const BundledFile *bundle_find(const Bundle *bundle, const char *name); // or NULL
void bundle_free(Bundle *bundle);

// These return 0 or an errno: EINVAL for a name that will not do, and EFBIG past a limit.
// A name that is there already keeps its file.
int bundle_add(Bundle *bundle, const char *name, const void *bytes, size_t size);
int bundle_add_path(Bundle *bundle, const char *name,
                    const char *path); // a file, a folder or nothing
// Writes those whose names begin with `prefix`, and waits for the disk.
int bundle_write(const Bundle *bundle, const char *prefix, const char *folder);
const char *bundle_explain(int error);
