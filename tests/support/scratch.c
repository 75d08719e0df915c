#include "support/scratch.h"

#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"

static char folder[PATH_MAX], tree[PATH_MAX];

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void leave(void)
{
    if (*folder && chdir(tree) == 0)
        nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

const char *source_path(const char *name)
{
    static char path[PATH_MAX];
    if (!*tree && (!getcwd(tree, sizeof tree) || atexit(leave) != 0))
        abort();
    *path = '\0';
    text_append(path, sizeof path, "%s/%s", tree, name);
    return path;
}

void scratch_enter(void)
{
    source_path("");
    leave();
    text_copy(folder, sizeof folder, "/tmp/cellcade-test-XXXXXX");
    if (!mkdtemp(folder) || chdir(folder) != 0)
        abort();
}

void scratch_write(const char *name, const char *text)
{
    FILE *file = fopen(name, "w");
    if (!file || fputs(text, file) < 0 || fclose(file) != 0)
        abort();
}

const char *scratch_read(const char *name)
{
    static char text[1 << 20];
    FILE *file = fopen(name, "r");
    text[file ? fread(text, 1, sizeof text - 1, file) : 0] = '\0';
    if (file)
        fclose(file);
    return text;
}
