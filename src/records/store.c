#include "records/store.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "platform/storage/files.h"
#include "records/books_file.h"
#include "records/merge.h"
#include "records/replay_file.h"
#include "settings/overrides.h"

const StateFormat state_formats[STATE_PARTS] = {
    {"scores", SCORES_VERSION, scores_line_is_sound, merge_lines},
    {"books", BOOKS_VERSION, books_line_is_sound, merge_books},
    {"settings", OVERRIDES_VERSION, overrides_line_is_sound, merge_lines},
};

char *store_print(const CabinetData *data, StatePart part)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = memory_stream(&text, &size);
    if (part == STATE_SCORES) {
        scores_print(&data->scores, stream);
        fputs(lines_text(&data->scores.unknown), stream);
    } else if (part == STATE_BOOKS) {
        books_print(&data->books, stream);
    } else {
        overrides_print(&data->settings, stream);
    }
    fclose(stream);
    return text;
}

static void load_part(Store *store, CabinetData *data, StatePart part, const char *unsaved,
                      bool ini_has_faults)
{
    bool needs_saving = false;
    char *body = *store->folder ? state_file_load(store->folder, &state_formats[part],
                                                  &data->problems, &needs_saving)
                                : duplicate("");
    Reader reader;
    reader_open(&reader, (TextFile){state_formats[part].name, unsaved ? unsaved : body},
                &data->problems);
    if (part == STATE_SCORES)
        scores_parse(&data->scores, &reader);
    else if (part == STATE_BOOKS)
        books_parse(&data->books, &reader);
    else
        overrides_parse(&data->settings, &reader, ini_has_faults);
    if (!store->saver) {
        free(body);
        return;
    }

    // A change that the INI has overruled must not come back if that edit is undone.
    char *printed = store_print(data, part);
    needs_saving |= unsaved || (part == STATE_SETTINGS && strcmp(printed, body) != 0);
    free(printed);
    saver_introduce(store->saver, (int)part, &state_formats[part], body);
    if (needs_saving)
        store_save(store, data, part);
}

// One that is damaged, or that does not head its table, is passed over until a new best replaces
// it.
static void load_replay(CabinetData *data, const char *path, Problems *problems)
{
    char *text = file_read_text(path, REPLAY_FILE_LIMIT);
    if (text)
        replay_file_read(&data->replays, (TextFile){path, text}, &data->catalogue, problems);
    else
        file_report_unread(problems, path, REPLAY_FILE_LIMIT);
    free(text);
}

static void load_replays(const Store *store, CabinetData *data)
{
    char folder[PATH_MAX], path[PATH_MAX];
    Names names = folder_list(path_join(folder, store->folder, REPLAYS));
    Problems *problems = allocate(1, sizeof *problems);
    for (int i = 0; i < min(names.count, 2 * MAX_REPLAYS); i++)
        if (text_ends_with(names.items[i], ".txt"))
            load_replay(data, path_join(path, folder, names.items[i]), problems);
    problems_print(problems, stderr);
    free(problems);
    names_free(&names);
    replays_prune(&data->replays, &data->scores);
    for (int i = 0; i < data->replays.tables.count; i++)
        replays_at(&data->replays, i)->unsaved = false;
}

void store_open(Store *store, const char *folder, bool writes)
{
    *store = (Store){0};
    text_copy(store->folder, sizeof store->folder, folder);
    if (*folder && writes) {
        store->saver = saver_start(folder);
        store->fault = folder_check(folder);
    }
}

void store_load(Store *store, CabinetData *data, char *const unsaved[STATE_PARTS])
{
    bool ini_has_faults = data->problems.count > 0;
    for (StatePart part = 0; part < STATE_PARTS; part++)
        load_part(store, data, part, unsaved[part], ini_has_faults);
    if (*store->folder)
        load_replays(store, data);
}

void store_save(Store *store, const CabinetData *data, StatePart part)
{
    if (store->saver) {
        saver_submit(store->saver, (int)part, store_print(data, part));
        store->fault = 0; // from now on the saver knows better
    }
}

void store_save_replays(Store *store, CabinetData *data)
{
    char name[TABLE_NAME_SIZE + 4];
    replays_prune(&data->replays, &data->scores);
    for (int i = 0; store->saver && i < data->replays.tables.count; i++) {
        Replay *replay = replays_at(&data->replays, i);
        if (replay->unsaved)
            saver_put(store->saver, REPLAYS, replay_file_name(replay->table, name),
                      replay->entry ? replay_file_text(replay) : NULL);
        replay->unsaved = false;
    }
}

bool store_close(Store *store)
{
    bool saves = store->saver;
    const char *fault = saves ? saver_stop(store->saver) : NULL;
    store->saver = NULL;
    if (fault)
        log_message("%s: cannot save: %s", store->folder, fault);
    return saves && !fault;
}

const char *store_fault(const Store *store)
{
    return store->fault ? strerror(store->fault) : store->saver ? saver_fault(store->saver) : NULL;
}
