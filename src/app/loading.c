#include "app/loading.h"

#include <stdlib.h>
#include <unistd.h>

#include "catalogue/lineup.h"
#include "platform/storage/files.h"
#include "settings/config.h"

#define OWNERS_PANELS "/etc/cellcade/panels"

enum { RECORDING_LIMIT = 64 * MEBIBYTE };

static bool read_config(Cabinet *cabinet)
{
    const Options *options = &cabinet->options;
    CabinetData *data = &cabinet->data;
    bool uses_system = !options->config && options->display != DISPLAY_NONE;
    TextFiles panels = {0};
    if (uses_system)
        config_read_usual_files(&data->settings, &data->problems);
    if (uses_system && access(OWNERS_PANELS, F_OK) == 0)
        panels = folder_read(&cabinet->loader.arena, OWNERS_PANELS, ".ini", &data->problems);
    cabinet->profiles = profiles_load(panels, &data->problems);

    // The service must reach the menu, whatever is missing.
    if (!options->config || config_read_file(&data->settings, options->config, &data->problems) ||
        options->service)
        return true;
    problems_print(&data->problems, stderr);
    return false;
}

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
    else if (options->only_looks && access(SERVICE_FOLDER, R_OK) == 0)
        text_copy(folder, size, SERVICE_FOLDER);
    else
        config_user_folder("XDG_STATE_HOME", ".local/state", folder, size);
}

static void read_state(Cabinet *cabinet)
{
    const Options *options = &cabinet->options;
    char folder[PATH_MAX];
    choose_folder(options, &cabinet->data.settings, folder, sizeof folder);
    store_open(&cabinet->store, folder, !options->only_looks, &cabinet->data);
    // A container or a test may well use such a folder; on a cabinet it is a trap.
    cabinet->store_is_volatile =
        cabinet->store.saver && options->display != DISPLAY_NONE && folder_is_volatile(folder);
}

static bool read_playback(Cabinet *cabinet)
{
    const char *path = cabinet->options.inputs;
    Problems *problems = allocate(1, sizeof *problems);
    char *text = cabinet->playback_text = file_read_text(path, RECORDING_LIMIT, true);
    if (!text)
        file_report_unread(problems, path, RECORDING_LIMIT);
    bool whole = text && recording_open(&cabinet->playback, (TextFile){path, text}, &cabinet->data,
                                        problems);
    problems_print(problems, stderr);
    free(problems);
    if (cabinet->playback.header.has_state)
        store_close(&cabinet->store);
    return whole;
}

static void load_games(Cabinet *cabinet)
{
    CabinetData *data = &cabinet->data;
    Loader *loader = &cabinet->loader;
    for (int place = 0; place < catalogue_count(&data->catalogue); place++) {
        Entry *entry = catalogue_at(&data->catalogue, place);
        const Setting *levels = settings_find(&data->settings, entry->id, "levels");
        loader->own_levels = levels && *levels->text ? folder_read(&loader->arena, levels->text,
                                                                   ".txt", &data->problems)
                                                     : (TextFiles){0};
        entry->content = entry->game->load(loader);
    }
}

static void report_modes_without_levels(CabinetData *data)
{
    const Setting *games = &data->settings.items[SET_GAMES];
    char *rest = FORMAT("%s", games->text);
    for (Choice choice; (choice = lineup_next_named(&data->catalogue, &rest)).entry;)
        if (choice.mode != EVERY_MODE && !choice_is_offered(choice))
            problems_add(&data->problems, games->origin, 0,
                         "games: %s:%s has no levels: name a folder of them as 'levels' under [%s]",
                         choice.entry->id, choice.entry->game->modes[choice.mode].id,
                         choice.entry->id);
}

bool load_cabinet(Cabinet *cabinet)
{
    if (!read_config(cabinet))
        return false;
    read_state(cabinet);
    if (cabinet->options.inputs && !read_playback(cabinet))
        return false;
    load_games(cabinet);
    report_modes_without_levels(&cabinet->data);
    return true;
}
