#include "records/backup.h"

#include <stdlib.h>
#include <string.h>

#include "platform/storage/archive.h"
#include "records/replay_file.h"
#include "records/store.h"
#include "ui/messages.h"

#define CONTENTS "backup.txt"

void backup_add_part(Bundle *backup, StatePart part, const char *body)
{
    char *text = state_text_seal(&state_formats[part], body);
    bundle_add(backup, FORMAT("%s.txt", state_formats[part].name), text, strlen(text));
    free(text);
}

const BundledFile *backup_part(const Bundle *backup, StatePart part)
{
    return bundle_find(backup, FORMAT("%s.txt", state_formats[part].name));
}

void backup_add_state(Bundle *backup, const CabinetData *data)
{
    for (StatePart part = 0; part < STATE_PARTS; part++) {
        char *body = store_print(data, part);
        backup_add_part(backup, part, body);
        free(body);
    }
}

const char *const backup_folders[] = {IMPORTS, REPLAYS, NULL};

const char *backup_add_folders(Bundle *backup, const char *state_folder)
{
    char path[PATH_MAX];
    int error = 0;
    for (const char *const *name = backup_folders; *name && *state_folder && !error; name++)
        error = bundle_add_path(backup, *name, path_join(path, state_folder, *name));
    return error ? bundle_explain(error) : NULL;
}

// A zip file has no checksum of its names, so the list is what shows that one is lost.
const char *backup_write(Bundle *backup, const char *folder, const char *name)
{
    Lines contents = {0};
    lines_add(&contents, FORMAT("cellcade backup %d", BACKUP_VERSION));
    for (int i = 0; i < backup->files.count; i++)
        lines_add(&contents, bundle_at(backup, i)->name);
    int error = bundle_add(backup, CONTENTS, contents.text, contents.length);
    lines_free(&contents);
    return error ? bundle_explain(error) : archive_write(backup, folder, name);
}

static const char *check_contents(const Bundle *backup, char *rest)
{
    char *header = text_field(&rest, '\n');
    int version;
    if (!text_same(text_word(&header), "cellcade") || !text_same(text_word(&header), "backup") ||
        !text_to_int(text_word(&header), 1, INT_MAX, &version))
        return N_("it is not a backup of Cellcade's");
    if (version > BACKUP_VERSION)
        return N_("a newer Cellcade made it");
    for (const char *name; (name = strsep(&rest, "\n"));) {
        const BundledFile *file = bundle_find(backup, name);
        if (*name && (!file || strcmp(file->name, name) != 0))
            return N_("it is damaged: a file is missing from it");
    }
    return NULL;
}

const char *backup_check(const Bundle *backup)
{
    const BundledFile *contents = bundle_find(backup, CONTENTS);
    char *list = duplicate(contents ? contents->bytes : "");
    const char *cause = check_contents(backup, list);
    free(list);
    for (StatePart part = 0; part < STATE_PARTS && !cause; part++) {
        const BundledFile *file = backup_part(backup, part);
        if (!file)
            continue;
        StateText text = state_text_examine(&state_formats[part], file->bytes);
        cause = text.condition == COPY_NEWER ? N_("a newer Cellcade made it")
                : text.condition != COPY_GOOD || file->size > STATE_FILE_LIMIT
                    ? N_("it is damaged: a file in it is not whole")
                    : NULL;
        free(text.body);
    }
    return cause;
}

const char *backup_read(Bundle *backup, const char *path)
{
    const char *cause = archive_read(backup, path);
    return cause ? cause : backup_check(backup);
}
