// Backups, exports and reports on the stick. They are numbered, and none is ever overwritten.
#include <string.h>

#include "app/errands/job.h"
#include "records/restore.h"

#define BACKUP_PREFIX "cellcade-backup-"

static const char *say_saved(Job *job, const char *names)
{
    job->outcome = SAYING(N_("Saved as %s. You can pull the stick out."), names);
    return NULL;
}

const char *work_back_up(Job *job)
{
    const char *name =
        FORMAT(BACKUP_PREFIX "%d.zip", folder_last_number(job->stick, BACKUP_PREFIX, ".zip") + 1);
    const char *cause = backup_add_folders(&job->files, job->state_folder);
    cause = cause ? cause : backup_write(&job->files, job->stick, name);
    return cause ? cause : say_saved(job, name);
}

const char *work_save_files(Job *job)
{
    char names[FORMAT_SIZE] = "";
    for (int i = 0; i < job->files.files.count; i++) {
        const BundledFile *file = bundle_at(&job->files, i);
        const char *suffix = strrchr(file->name, '.');
        const char *prefix = FORMAT("cellcade-%.*s-", (int)(suffix - file->name), file->name);
        const char *name =
            FORMAT("%s%d%s", prefix, folder_last_number(job->stick, prefix, suffix) + 1, suffix);
        int error = file_replace(job->stick, name, file->bytes, file->size);
        error = error ? error : folder_sync(job->stick);
        if (error)
            return strerror(error);
        text_append(names, sizeof names, "%s%s", i > 0 ? ", " : "", name);
    }
    return say_saved(job, names);
}

const char *work_find_backups(Job *job)
{
    Names names = folder_list(job->stick);
    int error = names.error;
    for (int i = names.count - 1; i >= 0; i--)
        if (text_ends_with(names.items[i], ".zip") && strcasestr(names.items[i], "cellcade"))
            job_offer(job, names.items[i]);
    names_free(&names);
    job->outcome = SAYING(N_("Choose a backup. The highest number is the newest."));
    return error ? strerror(error)
           : *job->choices
               ? NULL
               : N_("the stick has no file like cellcade-backup-1.zip, outside any folder");
}

const char *work_restore(Job *job)
{
    char path[PATH_MAX];
    const char *cause =
        backup_read(&job->files, path_join(path, job->stick, job->request.argument));
    job->outcome =
        SAYING(N_("Restored from %s. You can pull the stick out."), job->request.argument);
    return cause ? cause : restore(&job->files, job->state_folder);
}

const char *work_undo(Job *job)
{
    job->outcome = SAYING(N_("What was replaced is back."));
    return restore_undo(job->state_folder);
}
