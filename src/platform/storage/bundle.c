#include "platform/storage/bundle.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "ui/messages.h"

enum { MOST_PARTS = 8 };

// No part is empty or begins with a dot, so none leads upwards.
static bool is_safe(const char *name)
{
    int parts = 0;
    for (const char *next = name; *next; next++) {
        bool begins_part = next == name || next[-1] == '/';
        parts += begins_part;
        if ((begins_part && strchr("./", *next)) || *next == '\\' || (unsigned char)*next < ' ')
            return false;
    }
    return parts > 0 && parts <= MOST_PARTS && strlen(name) < BUNDLE_NAME_SIZE &&
           !text_ends_with(name, "/");
}

// No folder could hold both "a" and "a/b".
static bool clashes(const Bundle *bundle, const char *name)
{
    for (int i = 0; i < bundle->files.count; i++)
        if (path_is_within(name, bundle_at(bundle, i)->name) ||
            path_is_within(bundle_at(bundle, i)->name, name))
            return true;
    return false;
}

const BundledFile *bundle_find(const Bundle *bundle, const char *name)
{
    return index_find(&bundle->files, name);
}

void bundle_free(Bundle *bundle)
{
    for (int i = 0; i < bundle->files.count; i++)
        free(bundle_at(bundle, i)->bytes);
    index_free(&bundle->files);
    *bundle = (Bundle){0};
}

int bundle_add(Bundle *bundle, const char *name, const void *bytes, size_t size)
{
    if (bundle_find(bundle, name))
        return 0;
    if (!is_safe(name) || clashes(bundle, name))
        return EINVAL;
    if (size > BUNDLE_LIMIT - bundle->size || bundle->files.count == MAX_BUNDLE_FILES)
        return EFBIG;
    BundledFile *file = index_add(&bundle->files, name, sizeof *file);
    file->bytes = memcpy(allocate(size + 1, 1), bytes, size);
    file->size = size;
    bundle->size += size;
    return 0;
}

// NOLINTNEXTLINE(misc-no-recursion): is_safe bounds the depth
static int add_folder(Bundle *bundle, const char *name, const char *path)
{
    Names names = folder_list(path);
    int error = names.error;
    for (int i = 0; i < names.count && !error; i++) {
        char inner[PATH_MAX];
        error = bundle_add_path(bundle, FORMAT("%s/%s", name, names.items[i]),
                                path_join(inner, path, names.items[i]));
    }
    names_free(&names);
    return error;
}

// NOLINTNEXTLINE(misc-no-recursion)
int bundle_add_path(Bundle *bundle, const char *name, const char *path)
{
    struct stat file;
    if (stat(path, &file) != 0)
        return errno == ENOENT ? 0 : errno;
    if (S_ISDIR(file.st_mode))
        return is_safe(name) ? add_folder(bundle, name, path) : EINVAL;
    size_t size;
    char *bytes = file_read(path, BUNDLE_LIMIT, false, &size);
    int error = bytes ? bundle_add(bundle, name, bytes, size) : errno;
    free(bytes);
    return error;
}

static int write_file(const BundledFile *file, const char *folder)
{
    char path[PATH_MAX];
    int error = folder_create(dirname(path_join(path, folder, file->name)));
    FILE *stream = error ? NULL : fopen(path_join(path, folder, file->name), "we");
    if (!stream)
        return error ? error : errno;
    bool written = fwrite(file->bytes, 1, file->size, stream) == file->size;
    return fclose(stream) == 0 && written ? 0 : errno;
}

// One wait for them all: on an SD card, each could take a second.
int bundle_write(const Bundle *bundle, const char *prefix, const char *folder)
{
    int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC), error = 0;
    if (fd < 0)
        return errno;
    for (int i = 0; i < bundle->files.count && !error; i++)
        if (strncmp(bundle_at(bundle, i)->name, prefix, strlen(prefix)) == 0)
            error = write_file(bundle_at(bundle, i), folder);
    if (!error && syncfs(fd) != 0)
        error = errno;
    close(fd);
    return error;
}

const char *bundle_explain(int error)
{
    return error == EFBIG    ? N_("the files are past the limit of 32 MiB, or 2000 in number")
           : error == EINVAL ? N_("a file's name is too long, too deep or leads out of its folder")
                             : strerror(error);
}
