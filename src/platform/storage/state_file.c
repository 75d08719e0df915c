#include "platform/storage/state_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/text.h"
#include "platform/storage/files.h"

enum { SIZE_LIMIT = 4 * MEBIBYTE, MAX_SET_ASIDE = 1000, LOCK_TRIES = 500, LOCK_PAUSE_US = 10000 };

typedef struct {
    char name[64], path[PATH_MAX];
    CopyCondition condition;
    int error;  // if unreadable
    char *body; // if good
} Copy;

static bool body_is_valid(const StateFormat *format, const char *body)
{
    Problems *ignored = allocate(1, sizeof *ignored);
    Reader reader;
    reader_open(&reader, (TextFile){format->name, body}, ignored);
    bool valid = format->is_valid(&reader);
    free(ignored);
    return valid;
}

CopyCondition state_file_examine(const StateFormat *format, char *text, char **body)
{
    char *rest = text, *header = text_field(&rest, '\n');
    int version;
    if (!rest || !text_same(text_word(&header), "cellcade") ||
        !text_same(text_word(&header), format->name) ||
        !text_to_int(text_word(&header), 1, INT_MAX, &version))
        return COPY_DAMAGED;
    if (version > format->version)
        return COPY_NEWER;

    size_t length = strlen(rest);
    while (length > 0 && strchr(" \n", rest[length - 1]))
        rest[--length] = '\0';
    if (strcmp(rest, "end") != 0 && !text_ends_with(rest, "\nend"))
        return COPY_DAMAGED;
    rest[length - strlen("end")] = '\0';
    if (!body_is_valid(format, rest))
        return COPY_DAMAGED;
    *body = duplicate(rest);
    return COPY_GOOD;
}

static void read_copy(Copy *copy, const char *folder, const StateFormat *format, const char *suffix)
{
    *copy = (Copy){0};
    text_append(copy->name, sizeof copy->name, "%s.%s", format->name, suffix);
    text_append(copy->path, sizeof copy->path, "%s/%s", folder, copy->name);
    char *text = file_read_text(copy->path, SIZE_LIMIT, false);
    copy->error = errno;
    if (text)
        copy->condition = state_file_examine(format, text, &copy->body);
    else if (errno == EFBIG || errno == EISDIR)
        copy->condition = COPY_DAMAGED;
    else
        copy->condition = errno == ENOENT || errno == ENOTDIR ? COPY_MISSING : COPY_UNREADABLE;
    free(text);
}

// Returns the newest good body, or NULL, and leaves it to the caller to free.
static char *read_both(Copy copies[2], const char *folder, const StateFormat *format)
{
    read_copy(&copies[0], folder, format, "txt");
    read_copy(&copies[1], folder, format, "bak");
    if (!copies[0].body)
        return copies[1].body;
    free(copies[1].body);
    return copies[0].body;
}

char *state_file_load(const char *folder, const StateFormat *format, Problems *problems,
                      bool *needs_repair)
{
    Copy copies[2];
    char *body = read_both(copies, folder, format);
    const Copy *file = &copies[0];
    *needs_repair = file->condition == COPY_DAMAGED || (file->condition == COPY_MISSING && body);
    if (file->condition == COPY_DAMAGED)
        problems_add(problems, file->path, 0, "the file is damaged; %s",
                     body ? "using the last good copy" : "there is no good copy");
    for (const Copy *copy = copies; copy < copies + 2; copy++) { // either stops all saving
        if (copy->condition == COPY_NEWER)
            problems_add(
                problems, copy->path, 0,
                "a newer Cellcade wrote it, so it is left alone: upgrade, or move it away");
        else if (copy->condition == COPY_UNREADABLE)
            problems_add(problems, copy->path, 0, "cannot read it: %s", strerror(copy->error));
    }
    return body ? body : duplicate("");
}

static int set_aside(const Copy *copy)
{
    for (int number = 1; number <= MAX_SET_ASIDE; number++) {
        char path[PATH_MAX] = "";
        text_append(path, sizeof path, "%s.damaged-%d", copy->path, number);
        if (access(path, F_OK) != 0)
            return errno == ENOENT && rename(copy->path, path) == 0 ? 0 : errno;
    }
    return EEXIST;
}

static const char *write_both(const Copy copies[2], const char *folder, const StateFormat *format,
                              const char *body, bool *replaced)
{
    for (int i = 0; i < 2; i++)
        if (copies[i].condition == COPY_NEWER || copies[i].condition == COPY_UNREADABLE)
            return copies[i].condition == COPY_NEWER ? "a newer Cellcade wrote the file"
                                                     : strerror(copies[i].error);

    size_t size = strlen(body) + 100;
    char *text = allocate(size, 1);
    text_append(text, size, "cellcade %s %d\n%send\n", format->name, format->version, body);
    int error = 0;
    for (int i = 0; i < 2 && !error; i++) {
        error = copies[i].condition == COPY_DAMAGED ? set_aside(&copies[i]) : 0;
        error = error ? error : file_replace(folder, copies[i].name, text);
        *replaced |= !error;
        error = error ? error : folder_sync(folder);
    }
    free(text);
    return error ? strerror(error) : NULL;
}

// Gives up on a copy that was stopped while it held the lock.
static int lock_folder(int fd)
{
    for (int tries = 0; flock(fd, LOCK_EX | LOCK_NB) != 0; tries++) {
        if (errno != EWOULDBLOCK || tries == LOCK_TRIES)
            return errno;
        usleep(LOCK_PAUSE_US);
    }
    return 0;
}

const char *state_file_save(const char *folder, const StateFormat *format, char **known,
                            const char *body)
{
    int error = folder_create(folder);
    int lock = error ? -1 : open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0)
        return strerror(error ? error : errno);

    error = lock_folder(lock);
    const char *cause = error ? strerror(error) : NULL;
    if (!error) {
        Copy copies[2];
        char *stored = read_both(copies, folder, format);
        bool changed = stored && strcmp(stored, *known) != 0;
        char *merged = changed ? format->merge(*known, body, stored) : duplicate(body);
        bool replaced = false;
        cause = write_both(copies, folder, format, merged, &replaced);
        if (replaced) {
            free(*known);
            *known = duplicate(body);
        }
        free(merged);
        free(stored);
    }
    close(lock);
    return cause;
}
