// A file in the state folder, kept twice: NAME.txt and NAME.bak. Its first line gives its format
// and version, and its last is "end" and a checksum of the rest. With "end" alone, it is taken on
// trust: so version 1 was written, and so an owner marks an edit.
#pragma once

#include "base/reader.h"

enum { STATE_FILE_LIMIT = 4 << 20 };

typedef struct {
    const char *name;
    int version;
    // These are called from the saving thread too.
    bool (*is_sound)(char *line); // it is right, or of a kind that a later version may know
    // `theirs`, with the changes from `base` to `ours`, for the caller to free.
    char *(*merge)(const char *base, const char *ours, const char *theirs);
} StateFormat;

typedef enum { COPY_MISSING, COPY_GOOD, COPY_DAMAGED, COPY_NEWER, COPY_UNREADABLE } CopyCondition;

typedef struct {
    CopyCondition condition;
    int version;
    bool has_checksum;
    char *body; // to be freed: between its first and last lines, or what can be saved of that
} StateText;

StateText state_text_examine(const StateFormat *format, const char *text);
char *state_text_seal(const StateFormat *format, const char *body); // the whole file, to be freed

// The body of the file, or of its copy if the file is damaged, for the caller to free.
// Empty if there is none. `needs_repair` asks for a save, which sets a damaged file aside.
char *state_file_load(const char *folder, const StateFormat *format, Problems *problems,
                      bool *needs_repair);

// `known` is the body that this process last loaded or saved. Whatever another running copy has
// changed since then is kept. Returns NULL, or why it could not save. Once the file itself holds
// the change, `known` is replaced, even if a later step fails: a retry must not add it twice.
const char *state_file_save(const char *folder, const StateFormat *format, char **known,
                            const char *body);
// As a save, but whatever is stored gives way. The caller holds the folder's lock.
const char *state_file_replace(const char *folder, const StateFormat *format, const char *body);
