#include "records/store.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "platform/storage/files.h"
#include "records/merge.h"
#include "settings/overrides.h"

static bool scores_are_valid(Reader *reader)
{
    Scores scores = {0};
    bool valid = scores_parse(&scores, reader);
    scores_free(&scores);
    return valid;
}

static bool books_are_valid(Reader *reader)
{
    Books books = {0};
    bool valid = books_parse(&books, reader);
    books_free(&books);
    return valid;
}

static bool overrides_are_valid(Reader *reader)
{
    return overrides_parse(&(Settings){0}, reader, false);
}

const StateFormat state_formats[STATE_PARTS] = {
    {"scores", SCORES_VERSION, scores_are_valid, merge_lines},
    {"books", BOOKS_VERSION, books_are_valid, merge_books},
    {"settings", OVERRIDES_VERSION, overrides_are_valid, merge_lines},
};

static char *print_part(const CabinetData *data, StatePart part)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = memory_stream(&text, &size);
    if (part == STATE_SCORES)
        scores_print(&data->scores, stream);
    else if (part == STATE_BOOKS)
        books_print(&data->books, stream);
    else
        overrides_print(&data->settings, stream);
    fclose(stream);
    return text;
}

static void load_part(Store *store, CabinetData *data, StatePart part, bool ini_has_faults)
{
    bool needs_saving;
    char *body =
        state_file_load(store->folder, &state_formats[part], &data->problems, &needs_saving);
    Reader reader;
    reader_open(&reader, (TextFile){state_formats[part].name, body}, &data->problems);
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
    char *printed = print_part(data, part);
    needs_saving |= part == STATE_SETTINGS && strlen(printed) != strlen(body);
    free(printed);
    saver_introduce(store->saver, (int)part, &state_formats[part], body);
    if (needs_saving)
        store_save(store, data, part);
}

void store_open(Store *store, const char *folder, bool writes, CabinetData *data)
{
    *store = (Store){0};
    text_copy(store->folder, sizeof store->folder, folder);
    if (!*folder)
        return;
    if (writes) {
        store->saver = saver_start(folder);
        store->fault = folder_check(folder);
    }
    bool ini_has_faults = data->problems.count > 0;
    for (StatePart part = 0; part < STATE_PARTS; part++)
        load_part(store, data, part, ini_has_faults);
}

void store_save(Store *store, const CabinetData *data, StatePart part)
{
    if (store->saver) {
        saver_submit(store->saver, (int)part, print_part(data, part));
        store->fault = 0; // from now on the saver knows better
    }
}

void store_close(Store *store)
{
    const char *fault = store->saver ? saver_stop(store->saver) : NULL;
    store->saver = NULL;
    if (fault)
        log_message("%s: cannot save: %s", store->folder, fault);
}

const char *store_fault(const Store *store)
{
    return store->fault ? strerror(store->fault) : store->saver ? saver_fault(store->saver) : NULL;
}
