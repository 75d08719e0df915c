#include "platform/storage/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <linux/magic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "base/encoding.h"
#include "base/text.h"

enum { OPEN_FOLDERS = 8, LOCK_TRIES = 500, LOCK_PAUSE_US = 10000 };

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

char *file_read(const char *path, size_t limit, bool may_be_pipe, size_t *size)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | (may_be_pipe ? 0 : O_NONBLOCK));
    if (fd < 0)
        return NULL;
    char *bytes = NULL;
    *size = 0;
    int error = read_all(fd, limit, &bytes, size);
    close(fd);
    if (error)
        free(bytes);
    errno = error;
    return error ? NULL : reallocate(bytes, *size + 1, 1);
}

char *file_read_text(const char *path, size_t limit)
{
    size_t size;
    char *bytes = file_read(path, limit, false, &size);
    if (!bytes)
        return NULL;
    char *text = encoding_normalise(bytes, size, &(bool){false});
    free(bytes);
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

static int is_shown(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static int naturally(const struct dirent **first, const struct dirent **second)
{
    return text_compare_naturally((*first)->d_name, (*second)->d_name);
}

Names folder_list(const char *folder)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_shown, naturally);
    if (count < 0)
        return (Names){.error = errno};
    Names names = {allocate((size_t)count, sizeof(char *)), count, 0};
    for (int i = 0; i < count; i++) {
        names.items[i] = duplicate(entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return names;
}

void names_free(Names *names)
{
    for (int i = 0; i < names->count; i++)
        free(names->items[i]);
    free(names->items);
    *names = (Names){0};
}

int folder_last_number(const char *folder, const char *prefix, const char *suffix)
{
    Names names = folder_list(folder);
    int last = 0, number;
    for (int i = 0; i < names.count; i++) {
        char *name = names.items[i];
        if (!text_ends_with(name, suffix))
            continue;
        name[strlen(name) - strlen(suffix)] = '\0';
        if (text_starts_with(name, prefix) &&
            text_to_int(name + strlen(prefix), last, INT_MAX - 1, &number))
            last = number;
    }
    names_free(&names);
    return last;
}

static int remove_one(const char *path, const struct stat *file, int kind, struct FTW *place)
{
    (void)file, (void)kind, (void)place;
    return remove(path);
}

int folder_remove(const char *path)
{
    return nftw(path, remove_one, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT) == 0 ||
                   errno == ENOENT
               ? 0
               : errno;
}

// It gives up on a copy that was stopped while it held the lock.
int folder_lock(const char *path)
{
    errno = folder_create(path);
    int fd = errno ? -1 : open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    for (int tries = 0; fd >= 0 && flock(fd, LOCK_EX | LOCK_NB) != 0; tries++) {
        int error = errno;
        if (error != EWOULDBLOCK || tries == LOCK_TRIES) {
            close(fd);
            errno = error;
            return -1;
        }
        usleep(LOCK_PAUSE_US);
    }
    return fd;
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

static int write_synced(const char *path, const char *text, size_t size)
{
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644);
    if (fd < 0)
        return errno;
    int error = 0;
    for (size_t left = size; left > 0 && !error;) {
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

int file_replace(const char *folder, const char *name, const void *bytes, size_t size)
{
    char path[PATH_MAX] = "", temporary[PATH_MAX] = "";
    text_append(path, sizeof path, "%s/%s", folder, name);
    text_append(temporary, sizeof temporary, "%s.new", path);

    unlink(temporary); // what a cut left, perhaps under another owner
    int error = write_synced(temporary, bytes, size);
    if (!error && rename(temporary, path) != 0)
        error = errno;
    if (error)
        unlink(temporary);
    return error;
}

char *path_join(char out[PATH_MAX], const char *folder, const char *name)
{
    *out = '\0';
    text_append(out, PATH_MAX, "%s/%s", folder, name);
    return out;
}

const char *path_name(const char *path)
{
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

bool paths_are_one(const char *first, const char *second)
{
    struct stat a, b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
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
