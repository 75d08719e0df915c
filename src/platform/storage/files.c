#include "platform/storage/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/magic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "base/encoding.h"
#include "base/text.h"

static int read_all(int fd, size_t limit, char **bytes, size_t *size)
{
    for (size_t capacity = 0; *size <= limit;) {
        if (*size == capacity)
            *bytes = reallocate(*bytes, capacity = 2 * capacity + 4096, 1);
        ssize_t got = read(fd, *bytes + *size, capacity - *size);
        if (got <= 0)
            return got < 0 ? errno : 0;
        *size += (size_t)got;
    }
    return EFBIG;
}

char *file_read_text(const char *path, size_t limit, bool may_be_pipe)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | (may_be_pipe ? 0 : O_NONBLOCK));
    if (fd < 0)
        return NULL;
    char *bytes = NULL;
    size_t size = 0;
    int error = read_all(fd, limit, &bytes, &size);
    close(fd);
    char *text = error ? NULL : encoding_normalise(bytes, size);
    free(bytes);
    errno = error;
    return text;
}

void file_report_unread(Problems *problems, const char *path, size_t limit)
{
    if (errno == EFBIG)
        problems_add(problems, path, 0, "the file is larger than the limit of %zu MiB",
                     limit / MEBIBYTE);
    else
        problems_add(problems, path, 0, "cannot read it: %s", strerror(errno));
}

static void read_into(Arena *arena, const char *path, TextFile *files, int *count,
                      Problems *problems)
{
    if (*count == MAX_FOLDER_FILES) {
        problems_add(problems, path, 0, "skipped: only %d files of a folder are read",
                     MAX_FOLDER_FILES);
        return;
    }
    char *text = file_read_text(path, MEBIBYTE, false);
    if (text)
        files[(*count)++] = (TextFile){arena_duplicate(arena, path), arena_duplicate(arena, text)};
    else
        file_report_unread(problems, path, MEBIBYTE);
    free(text);
}

TextFiles folder_read(Arena *arena, const char *folder, const char *suffix, Problems *problems)
{
    struct dirent **entries = NULL;
    int entry_count = scandir(folder, &entries, NULL, versionsort), count = 0;
    if (entry_count < 0)
        problems_add(problems, folder, 0, "cannot read the folder: %s", strerror(errno));
    TextFile *files = arena_allocate(arena, MAX_FOLDER_FILES, sizeof *files);
    for (int i = 0; i < entry_count; i++) {
        char path[PATH_MAX] = "";
        text_append(path, sizeof path, "%s/%s", folder, entries[i]->d_name);
        // macOS leaves a hidden twin of each file on a FAT card.
        if (entries[i]->d_name[0] != '.' && text_ends_with(path, suffix))
            read_into(arena, path, files, &count, problems);
        free(entries[i]);
    }
    free(entries);
    return (TextFiles){files, count};
}

int folder_sync(const char *path)
{
    int fd = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd < 0)
        return errno;
    int error = fsync(fd) == 0 || errno == EINVAL ? 0 : errno;
    close(fd);
    return error;
}

int folder_create(const char *path)
{
    char part[PATH_MAX];
    size_t length = strlen(path);
    if (length >= sizeof part)
        return ENAMETOOLONG;
    for (size_t end = 1; end <= length; end++) {
        if (path[end] != '/' && path[end] != '\0')
            continue;
        text_copy(part, end + 1, path);
        if (mkdir(part, 0755) == 0) {
            text_append(part, sizeof part, "/..");
            folder_sync(part);
        } else if (errno != EEXIST) {
            int error = errno;
            if (access(part, F_OK) != 0)
                return error;
        }
    }
    return 0;
}

static int write_synced(const char *path, const char *text)
{
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644);
    if (fd < 0)
        return errno;
    int error = 0;
    for (size_t left = strlen(text); left > 0 && !error;) {
        ssize_t written = write(fd, text, left);
        error = written < 0 ? errno : 0;
        text += error ? 0 : written;
        left -= error ? 0 : (size_t)written;
    }
    if (!error && fsync(fd) != 0)
        error = errno;
    if (close(fd) != 0 && !error)
        error = errno;
    return error;
}

int file_replace(const char *folder, const char *name, const char *text)
{
    char path[PATH_MAX] = "", temporary[PATH_MAX] = "";
    text_append(path, sizeof path, "%s/%s", folder, name);
    text_append(temporary, sizeof temporary, "%s.new", path);

    unlink(temporary); // what a cut left, perhaps under another owner
    int error = write_synced(temporary, text);
    if (!error && rename(temporary, path) != 0)
        error = errno;
    if (error)
        unlink(temporary);
    return error;
}

bool path_is_within(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    while (length > 0 && folder[length - 1] == '/')
        length--;
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

bool folder_is_volatile(const char *path)
{
    struct statfs system;
    if (statfs(path, &system) != 0)
        return false;
    unsigned type = (unsigned)system.f_type;
    return type == TMPFS_MAGIC || type == RAMFS_MAGIC || type == OVERLAYFS_SUPER_MAGIC;
}

int folder_check(const char *path)
{
    struct statfs system;
    int error = folder_create(path);
    if (error || access(path, W_OK | X_OK) != 0 || statfs(path, &system) != 0)
        return error ? error : errno;
    return system.f_blocks > 0 && system.f_bavail == 0 ? ENOSPC : 0;
}
