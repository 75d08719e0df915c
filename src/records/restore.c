#include "records/restore.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "records/books_file.h"
#include "records/replay_file.h"
#include "records/store.h"
#include "settings/overrides.h"
#include "ui/messages.h"

#define REPLACED "replaced"
#define UNFINISHED "restoring.zip"

enum { REPLACED_KEPT = 10 };

static char *stored_body(const char *folder, StatePart part)
{
    Problems *ignored = allocate(1, sizeof *ignored);
    char *body = state_file_load(folder, &state_formats[part], ignored, &(bool){false});
    free(ignored);
    return body;
}

static const char *keep_replaced(const Bundle *backup, const char *folder)
{
    Bundle old = {0};
    for (StatePart part = 0; part < STATE_PARTS; part++) {
        char *body = stored_body(folder, part);
        if (backup_part(backup, part))
            backup_add_part(&old, part, body);
        free(body);
    }
    char kept[PATH_MAX], oldest[PATH_MAX];
    int error = folder_create(path_join(kept, folder, REPLACED)),
        number = folder_last_number(kept, "", ".zip") + 1;
    const char *cause = error ? strerror(error) : backup_add_folders(&old, folder);
    cause = cause ? cause : backup_write(&old, kept, FORMAT("%d.zip", number));
    if (!cause)
        unlink(path_join(oldest, kept, FORMAT("%d.zip", number - REPLACED_KEPT)));
    bundle_free(&old);
    return cause;
}

static char *keep_lifetime(const char *body, const char *folder)
{
    char *stored = stored_body(folder, STATE_BOOKS);
    Books books = books_from_text(body), present = books_from_text(stored);
    books_raise_lifetime(&books, present.lifetime);
    char *text = books_to_text(&books);
    books_free(&present);
    books_free(&books);
    free(stored);
    return text;
}

static const char *put_part(const BundledFile *file, StatePart part, const char *folder)
{
    StateText text = state_text_examine(&state_formats[part], file->bytes);
    char *body = part == STATE_BOOKS      ? keep_lifetime(text.body, folder)
                 : part == STATE_SETTINGS ? overrides_detach(text.body)
                                          : duplicate(text.body);
    const char *cause = state_file_replace(folder, &state_formats[part], body);
    free(body);
    free(text.body);
    return cause;
}

// Doing it twice is the same as doing it once.
static const char *put_in(const Bundle *backup, const char *folder)
{
    char path[PATH_MAX];
    for (StatePart part = 0; part < STATE_PARTS; part++) {
        const char *cause =
            backup_part(backup, part) ? put_part(backup_part(backup, part), part, folder) : NULL;
        if (cause)
            return cause;
    }
    int error = 0;
    for (const char *const *name = backup_folders; *name && !error; name++) {
        if (text_same(*name, REPLAYS) && !backup_part(backup, STATE_SCORES))
            continue;
        error = folder_remove(path_join(path, folder, *name));
        error = error ? error : bundle_write(backup, FORMAT("%s/", *name), folder);
    }
    return error ? strerror(error) : NULL;
}

// One that fails half-way, as on a full disk, is not tried again: it would wipe out later play.
static const char *put_in_once(const Bundle *backup, const char *folder)
{
    char path[PATH_MAX];
    const char *cause = put_in(backup, folder);
    unlink(path_join(path, folder, UNFINISHED));
    folder_sync(folder);
    return cause;
}

const char *restore(Bundle *backup, const char *folder)
{
    int lock = folder_lock(folder);
    if (lock < 0)
        return *folder ? strerror(errno) : N_("there is no state folder");
    const char *cause = keep_replaced(backup, folder);
    cause = cause ? cause : backup_write(backup, folder, UNFINISHED);
    cause = cause ? cause : put_in_once(backup, folder);
    close(lock);
    return cause;
}

const char *restore_finish(const char *folder)
{
    char path[PATH_MAX];
    if (access(path_join(path, folder, UNFINISHED), F_OK) != 0)
        return NULL;
    int lock = folder_lock(folder);
    if (lock < 0)
        return strerror(errno);
    Bundle backup = {0};
    const char *cause = backup_read(&backup, path);
    cause = cause ? cause : put_in_once(&backup, folder);
    bundle_free(&backup);
    close(lock);
    return cause;
}

const char *restore_undo(const char *folder)
{
    char kept[PATH_MAX], path[PATH_MAX];
    int number = folder_last_number(path_join(kept, folder, REPLACED), "", ".zip");
    Bundle backup = {0};
    const char *cause = number == 0
                            ? N_("nothing has been replaced")
                            : backup_read(&backup, path_join(path, kept, FORMAT("%d.zip", number)));
    cause = cause ? cause : restore(&backup, folder);
    bundle_free(&backup);
    return cause;
}
