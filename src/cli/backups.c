// --backup and --restore.
#include <errno.h>
#include <grp.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/commands.h"
#include "records/restore.h"

int run_backup(Cabinet *cabinet, const char *path)
{
    char folder[PATH_MAX];
    Bundle backup = {0};
    struct stat file;
    problems_print(&cabinet->data.problems, stderr);
    text_copy(folder, sizeof folder, path);
    backup_add_state(&backup, &cabinet->data);
    const char *cause = access(cabinet->store.folder, R_OK) != 0
                            ? "there is no state folder to read"
                        : stat(path, &file) == 0 && !S_ISREG(file.st_mode)
                            ? "name a file"
                            : backup_add_folders(&backup, cabinet->store.folder);
    cause = cause ? cause : backup_write(&backup, dirname(folder), path_name(path));
    bundle_free(&backup);
    if (cause)
        log_message("%s: cannot back up: %s", path, cause);
    return cause ? EXIT_BAD_FILE : EXIT_SUCCESS;
}

// Files that root made would be of no use to the service.
static const char *become_owner_of(const char *folder)
{
    struct stat file;
    if (geteuid() != 0 || stat(folder, &file) != 0 || file.st_uid == 0)
        return NULL;
    return setgroups(0, NULL) == 0 && setgid(file.st_gid) == 0 && setuid(file.st_uid) == 0
               ? NULL
               : strerror(errno);
}

int run_restore(Cabinet *cabinet, const char *path)
{
    const char *folder = cabinet->store.folder;
    Bundle backup = {0};
    const char *cause = backup_read(&backup, path);
    cause = cause ? cause : become_owner_of(folder);
    cause = cause ? cause : restore(&backup, folder);
    bundle_free(&backup);
    if (cause)
        log_message("%s: cannot restore: %s", path, cause);
    else
        log_message("restored into %s; its folder 'replaced' keeps what was there. If the service "
                    "is running: sudo systemctl reload cellcade",
                    folder);
    return cause ? EXIT_BAD_FILE : EXIT_SUCCESS;
}
