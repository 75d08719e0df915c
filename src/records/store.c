#include "records/store.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "platform/storage/files.h"
#include "records/books_file.h"
#include "records/merge.h"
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
}

void store_save(Store *store, const CabinetData *data, StatePart part)
{
    if (store->saver) {
        saver_submit(store->saver, (int)part, store_print(data, part));
        store->fault = 0; // from now on the saver knows better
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
