#include "records/store.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "platform/storage/files.h"
#include "records/merge.h"
#include "settings/config.h"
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
    Books books;
    return books_parse(&books, reader);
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

static void choose_folder(const Options *options, const Settings *settings, char *folder,
                          size_t size)
{
    const char *of_service = getenv("STATE_DIRECTORY");
    *folder = '\0';
    if (options->state_dir)
        text_copy(folder, size, options->state_dir);
    else if (options->display == DISPLAY_NONE)
        return;
    else if (*setting_text(settings, SET_STATE_DIR))
        text_copy(folder, size, setting_text(settings, SET_STATE_DIR));
    else if (options->service)
        text_copy(folder, size, of_service ? of_service : SERVICE_FOLDER);
    // Someone who logs in to a cabinet to look at it means the service's state.
    else if (options->command != COMMAND_PLAY && access(SERVICE_FOLDER, R_OK) == 0)
        text_copy(folder, size, SERVICE_FOLDER);
    else
        config_user_folder("XDG_STATE_HOME", ".local/state", folder, size);
}

static char *print_part(const Host *host, StatePart part)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = memory_stream(&text, &size);
    if (part == STATE_SCORES)
        scores_print(&host->scores, stream);
    else if (part == STATE_BOOKS)
        books_print(&host->books, stream);
    else
        overrides_print(&host->settings, stream);
    fclose(stream);
    return text;
}

static void load_part(State *state, Host *host, StatePart part, bool ini_has_faults)
{
    bool needs_saving;
    char *body =
        state_file_load(state->folder, &state_formats[part], &host->problems, &needs_saving);
    Reader reader;
    reader_open(&reader, (TextFile){state_formats[part].name, body}, &host->problems);
    if (part == STATE_SCORES)
        scores_parse(&host->scores, &reader);
    else if (part == STATE_BOOKS)
        books_parse(&host->books, &reader);
    else
        overrides_parse(&host->settings, &reader, ini_has_faults);
    if (!state->saver) {
        free(body);
        return;
    }

    // A change that the INI has overruled must not come back if that edit is undone.
    char *printed = print_part(host, part);
    needs_saving |= part == STATE_SETTINGS && strlen(printed) != strlen(body);
    free(printed);
    saver_introduce(state->saver, (int)part, &state_formats[part], body);
    if (needs_saving)
        state_save(state, host, part);
}

void state_open(State *state, const Options *options, Host *host)
{
    *state = (State){0};
    choose_folder(options, &host->settings, state->folder, sizeof state->folder);
    if (!*state->folder)
        return;
    if (options->command == COMMAND_PLAY) {
        state->saver = saver_start(state->folder);
        state->fault = folder_check(state->folder);
        // A container or a test may well use such a folder; on a cabinet it is a trap.
        state->is_volatile = options->display != DISPLAY_NONE && folder_is_volatile(state->folder);
    }
    bool ini_has_faults = host->problems.count > 0;
    for (StatePart part = 0; part < STATE_PARTS; part++)
        load_part(state, host, part, ini_has_faults);
}

void state_save(State *state, const Host *host, StatePart part)
{
    if (state->saver) {
        saver_submit(state->saver, (int)part, print_part(host, part));
        state->fault = 0; // from now on the saver knows better
    }
}

void state_close(State *state)
{
    const char *fault = state->saver ? saver_stop(state->saver) : NULL;
    state->saver = NULL;
    if (fault)
        log_message("%s: cannot save: %s", state->folder, fault);
}

void state_warning(const State *state, char *out, size_t size)
{
    const char *fault = state->fault   ? strerror(state->fault)
                        : state->saver ? saver_fault(state->saver)
                                       : NULL;
    *out = '\0';
    if (fault)
        text_append(out, size, "Warning: scores cannot be saved: %s", fault);
    else if (state->is_volatile)
        text_copy(out, size,
                  "Warning: scores will be lost at reboot: the state folder is temporary");
}
