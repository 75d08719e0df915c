#include "app/loading.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/identity.h"
#include "app/shelves.h"
#include "catalogue/lineup.h"
#include "platform/storage/files.h"
#include "platform/storage/owners_files.h"
#include "records/restore.h"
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
                              ? owners_folder_read(&cabinet->loader, path, ".ini", true)
                              : (TextFiles){0};
        for (int file = 0; file < found.count; file++)
            panels[count++] = found.files[file];
    }
    cabinet->profiles = profiles_load((TextFiles){panels, count}, problems);

    if (!find_beside(files, "gamecontrollerdb.txt", path))
        return;
    char *text = owners_file_read(path, MAPPINGS_LIMIT, false, problems);
    if (text)
        profiles_add_community(&cabinet->profiles, (TextFile){path, text}, problems);
    free(text);
}

static bool read_config(Cabinet *cabinet, bool must_run)
{
    const Options *options = &cabinet->options;
    CabinetData *data = &cabinet->data;
    if (options->config || options->display != DISPLAY_NONE)
        cabinet->config = config_files(options->config);
    if (config_read(&data->settings, &cabinet->config, &data->problems) || must_run)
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

// An imported INI file has the last word.
static void read_imports(Cabinet *cabinet, const char *state_folder)
{
    CabinetData *data = &cabinet->data;
    char folder[PATH_MAX], ini[PATH_MAX];
    const char *cause = cabinet->options.only_looks ? NULL : restore_finish(state_folder);
    if (cause)
        problems_add(&data->problems, state_folder, 0, "cannot finish a restore: %s", cause);
    if (access(path_join(folder, state_folder, IMPORTS), F_OK) == 0)
        config_read_further(&data->settings, &cabinet->config,
                            path_join(ini, folder, "cellcade.ini"), &data->problems);
}

static void read_state(Cabinet *cabinet, char *const unsaved[STATE_PARTS])
{
    const Options *options = &cabinet->options;
    char folder[PATH_MAX];
    choose_folder(options, &cabinet->data.settings, folder, sizeof folder);
    if (*folder)
        read_imports(cabinet, folder);
    store_open(&cabinet->store, folder, !options->only_looks);
    store_load(&cabinet->store, &cabinet->data, unsaved);
    // A container or a test may well use such a folder; on a cabinet it is a trap.
    cabinet->store_is_volatile =
        cabinet->store.saver && options->display != DISPLAY_NONE && folder_is_volatile(folder);
}

static bool read_playback(Cabinet *cabinet)
{
    const char *path = cabinet->options.inputs;
    Problems *problems = allocate(1, sizeof *problems);
    char *text = cabinet->playback_text = owners_file_read(path, RECORDING_LIMIT, true, problems);
    bool whole = text && recording_open(&cabinet->playback, (TextFile){path, text}, &cabinet->data,
                                        problems);
    problems_print(problems, stderr);
    free(problems);
    if (cabinet->playback.header.has_state)
        store_close(&cabinet->store);
    return whole;
}

static void report_stray_levels(Cabinet *cabinet, const char *folder)
{
    const Settings *settings = &cabinet->data.settings;
    Names names = folder_list(folder);
    for (int i = 0; i < names.count; i++) {
        char path[PATH_MAX];
        bool named = text_starts_with(names.items[i], "readme") ||
                     settings_find(settings, names.items[i], "levels");
        path_join(path, folder, names.items[i]);
        for (const Setting *setting = settings->items; setting < settings->items + settings->count;
             setting++)
            named |= setting->spec.kind == KIND_PATH &&
                     (paths_are_one(setting->text, path) || paths_are_one(setting->text, folder));
        if (!named)
            problems_add(
                &cabinet->data.problems, path, 0,
                "this is not read: levels go in levels/snake, levels/shooter or levels/jumper");
    }
    names_free(&names);
}

// From levels/GAME/ beside each INI file, unless its `levels` key already names that folder.
static TextFiles read_dropped_levels(Cabinet *cabinet, const char *game, const char *named)
{
    const ConfigFiles *ini = &cabinet->config;
    TextFile *files = arena_allocate(&cabinet->loader.arena, (size_t)ini->count * MAX_FOLDER_FILES,
                                     sizeof *files);
    int count = 0;
    for (int i = 0; i < ini->count; i++) {
        char levels[PATH_MAX], folder[PATH_MAX];
        if (!config_beside(ini, i, "levels", levels) || !owners_folder_find(levels, game, folder) ||
            paths_are_one(folder, named))
            continue;
        TextFiles found = owners_folder_read(&cabinet->loader, folder, ".txt", true);
        for (int file = 0; file < found.count; file++)
            files[count++] = found.files[file];
    }
    return (TextFiles){files, count};
}

static void load_games(Cabinet *cabinet)
{
    CabinetData *data = &cabinet->data;
    Loader *loader = &cabinet->loader;
    char folder[PATH_MAX];
    for (int place = 0; place < catalogue_count(&data->catalogue); place++) {
        Entry *entry = catalogue_at(&data->catalogue, place);
        if (!entry->game || entry->game->program)
            continue;
        const Setting *levels = settings_find(&data->settings, entry->id, "levels");
        loader->own_levels = levels && *levels->text
                                 ? owners_folder_read(loader, levels->text, ".txt", false)
                                 : (TextFiles){0};
        loader->dropped_levels =
            levels ? read_dropped_levels(cabinet, entry->id, levels->text) : (TextFiles){0};
        entry->content = entry->game->load(loader);
    }
    for (int i = 0; i < cabinet->config.count; i++)
        if (config_beside(&cabinet->config, i, "levels", folder))
            report_stray_levels(cabinet, folder);
}

static void report_modes_without_levels(CabinetData *data)
{
    const Setting *games = &data->settings.items[SET_GAMES];
    char *rest = FORMAT("%s", games->text);
    for (Choice choice; (choice = lineup_next_named(&data->catalogue, &rest)).entry;)
        if (choice.mode != EVERY_MODE && !choice_is_offered(choice))
            problems_add(&data->problems, games->origin, 0,
                         "games: %s:%s has no levels: put some in levels/%s beside the INI",
                         choice.entry->id, choice.entry->game->modes[choice.mode].id,
                         choice.entry->id);
}

// One that is described may well be absent, with its files or its stick.
static void report_unknown_programs(CabinetData *data)
{
    const Setting *games = &data->settings.items[SET_GAMES];
    char *rest = FORMAT("%s", games->text);
    for (const char *name; (name = text_field(&rest, ','));) {
        if (!text_starts_with(name, PROGRAM_PREFIX))
            continue;
        name += strlen(PROGRAM_PREFIX);
        const char *id = FORMAT("%.*s", (int)strcspn(name, "/"), name);
        if (!index_find(&data->settings.programs.all, id) && !games->from_service_menu)
            problems_add(&data->problems, games->origin, 0, "games: there is no [program %s]", id);
    }
}

static bool load(Cabinet *cabinet, bool must_run, char *const unsaved[STATE_PARTS])
{
    cabinet->loader =
        (Loader){.problems = &cabinet->data.problems, .thorough = cabinet->options.thorough};
    cabinet->config = (ConfigFiles){0};
    data_start(&cabinet->data);
    if (!read_config(cabinet, must_run))
        return false;
    read_state(cabinet, unsaved);
    shelves_fill(cabinet);
    if (cabinet->options.inputs && !read_playback(cabinet))
        return false;
    identity_load(cabinet);
    read_profiles(cabinet);
    load_games(cabinet);
    report_modes_without_levels(&cabinet->data);
    report_unknown_programs(&cabinet->data);
    return true;
}

bool load_cabinet(Cabinet *cabinet, bool must_run)
{
    return load(cabinet, must_run, (char *[STATE_PARTS]){0});
}

void unload_cabinet(Cabinet *cabinet)
{
    profiles_free(&cabinet->profiles);
    data_free(&cabinet->data);
    arena_free(&cabinet->loader.arena);
}

void reload_cabinet(Cabinet *cabinet)
{
    char *unsaved[STATE_PARTS] = {0};
    bool saved = store_close(&cabinet->store);
    for (StatePart part = 0; part < STATE_PARTS && !saved; part++)
        unsaved[part] = store_print(&cabinet->data, part);
    unload_cabinet(cabinet);
    load(cabinet, true, unsaved);
    for (StatePart part = 0; part < STATE_PARTS; part++)
        free(unsaved[part]);
}
