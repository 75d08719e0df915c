#include "app/identity.h"

#include <libgen.h>
#include <stdlib.h>

#include "platform/display/picture.h"
#include "platform/storage/owners_files.h"

enum { CATALOGUE_LIMIT = 2 * MEBIBYTE, MOST_LANGUAGES = 60 };
enum { LARGE_CELL = 12 }; // pixels high: the least in which a Chinese character can be read

static void read_catalogues(CabinetData *data, const char *folder)
{
    Names names = folder_list(folder);
    for (int i = 0; i < names.count; i++) {
        char path[PATH_MAX];
        path_join(path, folder, names.items[i]);
        if (text_ends_with(path, ".po.txt") || text_ends_with(path, ".mo"))
            problems_add(&data->problems, path, 0,
                         "this is not read: a language's file ends in .po");
        if (!text_ends_with(path, ".po") || names.items[i][0] == '.')
            continue;
        if (data->languages.count == MOST_LANGUAGES) {
            problems_add(&data->problems, path, 0, "a cabinet has at most %d languages",
                         MOST_LANGUAGES);
            break;
        }
        char *text = owners_file_read(path, CATALOGUE_LIMIT, false, &data->problems);
        if (text)
            languages_add_owners(&data->languages, (TextFile){path, text}, &data->problems);
        free(text);
    }
    names_free(&names);
}

static void check_language(CabinetData *data)
{
    const Setting *setting = &data->settings.items[SET_LANGUAGE];
    if (languages_find(&data->languages, setting->text))
        return;
    const char *codes[MOST_LANGUAGES + 1] = {0};
    char choices[FORMAT_SIZE] = "";
    for (int i = 0; i < data->languages.count; i++)
        codes[i] = ((const Language *)data->languages.items[i])->code;
    text_append_choices(choices, sizeof choices, codes);
    problems_add(&data->problems, setting->origin, 0, "language: there is no '%s': expected %s",
                 setting->text, choices);
}

void identity_load(Cabinet *cabinet)
{
    CabinetData *data = &cabinet->data;
    for (int i = 0; i < cabinet->config.count; i++) {
        char ini[PATH_MAX];
        text_copy(ini, sizeof ini, cabinet->config.paths[i]);
        read_catalogues(data, dirname(ini));
    }
    check_language(data);

    const char *path = setting_text(&data->settings, SET_LOGO);
    Picture picture = *path ? picture_read(path, &data->problems) : (Picture){0};
    if (picture.pixels && !logo_make(&data->logo, &cabinet->loader.arena, &picture))
        problems_add(&data->problems, path, 0, "the picture is blank");
    free(picture.pixels);
}

void identity_apply(Cabinet *cabinet, const Layout *layout)
{
    CabinetData *data = &cabinet->data;
    Language *language = data_language(data);
    const Phrasebook *book = language_phrasebook(language);
    int cell = layout ? layout->wide.pitch.y / SUBPIXELS : LARGE_CELL;
    bool too_small = book->needs_large_cells && cell < LARGE_CELL;
    problems_keep_current(
        &data->problems,
        too_small ? FORMAT("language: English is shown, because %s needs letters %d pixels high, "
                           "and this screen's have %d. Choose a video mode of 640x480 or more.",
                           language->code, LARGE_CELL, cell)
                  : NULL);
    messages_use(too_small ? NULL : book);
    theme_use(setting_text(&data->settings, SET_COLOURS));
}
