#include "app/loading.h"

#include <stdlib.h>
#include <unistd.h>

#include "catalogue/lineup.h"
#include "platform/storage/files.h"
#include "settings/config.h"

enum { RECORDING_LIMIT = 64 * MEBIBYTE, MAPPINGS_LIMIT = 8 * MEBIBYTE };

// The path of the last such thing to lie beside an INI file.
static bool find_beside(const ConfigFiles *files, const char *name, char path[PATH_MAX])
{
    for (int i = files->count - 1; i >= 0; i--)
        if (config_beside(files, i, name, path))
            return true;
    return false;
}

static void read_profiles(Cabinet *cabinet)
{
    const ConfigFiles *files = &cabinet->config;
    Problems *problems = &cabinet->data.problems;
    char path[PATH_MAX];
    TextFile panels[COUNT(files->paths) * MAX_FOLDER_FILES];
    int count = 0;
    for (int i = files->count - 1; i >= 0; i--) {
        TextFiles found = config_beside(files, i, "panels", path)
                              ? folder_read(&cabinet->loader.arena, path, ".ini", problems)
                              : (TextFiles){0};
        for (int file = 0; file < found.count; file++)
            panels[count++] = found.files[file];
    }
    cabinet->profiles = profiles_load((TextFiles){panels, count}, problems);

    if (!find_beside(files, "gamecontrollerdb.txt", path))
        return;
    char *text = file_read_text(path, MAPPINGS_LIMIT, false);
    if (text)
        profiles_add_community(&cabinet->profiles, (TextFile){path, text}, problems);
    else
        file_report_unread(problems, path, MAPPINGS_LIMIT);
    free(text);
}

static bool read_config(Cabinet *cabinet)
{
    const Options *options = &cabinet->options;
    CabinetData *data = &cabinet->data;
    if (options->config || options->display != DISPLAY_NONE)
        cabinet->config = config_files(options->config);
    // The service must reach the menu, whatever is missing.
    if (config_read(&data->settings, &cabinet->config, &data->problems) || options->service)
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
    read_profiles(cabinet);
    load_games(cabinet);
    report_modes_without_levels(&cabinet->data);
    return true;
}
