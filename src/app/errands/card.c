// Updating and repairing Cellcade's own card.
#include <string.h>

#include "app/errands/job.h"
#include "platform/system/card.h"

#define ON_STICK "USB: "

static void list_updates(Job *job, const char *folder, const char *prefix)
{
    Names names = folder_list(folder);
    for (int i = names.count - 1; i >= 0; i--)
        if (text_ends_with(names.items[i], ".update"))
            job_offer(job, FORMAT("%s%s", prefix, names.items[i]));
    names_free(&names);
}

const char *work_find_updates(Job *job)
{
    if (job->stick)
        list_updates(job, job->stick, ON_STICK);
    list_updates(job, CARD_FOLDER, "");
    job->outcome = SAYING(N_("This is version %s. Choose an update."), VERSION);
    return *job->choices
               ? NULL
               : N_("no file ending in .update is on the card or a stick, outside any folder");
}

// No name on a FAT card has a colon.
const char *work_update(Job *job)
{
    const char *name = job->request.argument;
    bool on_stick = job->stick && text_starts_with(name, ON_STICK);
    char path[PATH_MAX];
    path_join(path, on_stick ? job->stick : CARD_FOLDER, name + (on_stick ? strlen(ON_STICK) : 0));
    job->outcome = SAYING(N_("The update is written. The cabinet now restarts, to try it."));
    return card_update(path, job->cause, sizeof job->cause) ? NULL : job->cause;
}

const char *work_repair(Job *job)
{
    job->outcome = SAYING(N_("The card is repaired. The cabinet now restarts."));
    return card_repair(job->cause, sizeof job->cause) ? NULL : job->cause;
}
