#include "platform/process/installed.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"
#include "platform/storage/files.h"
#include "platform/storage/patterns.h"

const char *program_search_path(void)
{
    static _Thread_local char path[PATH_MAX];
    const char *usual = getenv("PATH");
    *path = '\0';
    text_append(path, sizeof path, "%s:/usr/local/games:/usr/games", usual ? usual : "/usr/bin");
    return path;
}

static bool stop_at_once(void *context, const char *path)
{
    (void)context, (void)path;
    return false;
}

bool program_is_installed(const char *name)
{
    if (*name == '/')
        return !pattern_visit("", name, stop_at_once, NULL);
    char folders[PATH_MAX], path[PATH_MAX], *rest = folders;
    text_copy(folders, sizeof folders, program_search_path());
    for (const char *folder; (folder = text_field(&rest, ':'));)
        if (access(path_join(path, folder, name), X_OK) == 0)
            return true;
    return false;
}
