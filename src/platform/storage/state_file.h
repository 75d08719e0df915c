// A file in the state folder, kept twice: NAME.txt and NAME.bak. Its first line gives its format
// and version, and its last is "end", so that a file cut short is known for damaged.
#pragma once

#include "base/reader.h"

typedef struct {
    const char *name;
    int version;
    // These are called from the saving thread too.
    bool (*is_valid)(Reader *body);
    // `theirs`, with the changes from `base` to `ours`, for the caller to free.
    char *(*merge)(const char *base, const char *ours, const char *theirs);
} StateFormat;

typedef enum { COPY_MISSING, COPY_GOOD, COPY_DAMAGED, COPY_NEWER, COPY_UNREADABLE } CopyCondition;

// Cuts up `text`. If it is good, `body` is what lies between its first and last lines, to be freed.
CopyCondition state_file_examine(const StateFormat *format, char *text, char **body);

// The body of the file, or of its copy if the file is damaged, for the caller to free.
// Empty if there is none. `needs_repair` asks for a save, which sets a damaged file aside.
char *state_file_load(const char *folder, const StateFormat *format, Problems *problems,
                      bool *needs_repair);

// `known` is the body that this process last loaded or saved. Whatever another running copy has
// changed since then is kept. Returns NULL, or why it could not save. Once the file itself holds
// the change, `known` is replaced, even if a later step fails: a retry must not add it twice.
const char *state_file_save(const char *folder, const StateFormat *format, char **known,
                            const char *body);
