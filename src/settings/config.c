#include "settings/config.h"

#include <ctype.h>
#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/fields.h"
#include "base/ini.h"
#include "base/text.h"
#include "base/utf8.h"
#include "platform/input/source.h"
#include "platform/storage/owners_files.h"
#include "render/fonts.h"

typedef struct {
    Settings *settings;
    char file[SETTING_ORIGIN_SIZE]; // by one name, however it was reached
} Reading;

static Spelling nearest_section(const Settings *settings, const char *section)
{
    Spelling spelling = {.typed = section};
    for (int i = 0; i < settings->count; i++)
        spelling_consider(&spelling, settings->items[i].spec.section);
    return spelling;
}

static void report_unknown_key(const Settings *settings, Reader *reader, const char *section,
                               const char *key)
{
    Spelling spelling = {.typed = key};
    const char *home = NULL;
    for (const Setting *setting = settings->items; setting < settings->items + settings->count;
         setting++) {
        if (text_same(setting->spec.section, section))
            spelling_consider(&spelling, setting->spec.key);
        else if (!home && text_same(setting->spec.key, key))
            home = setting->spec.section;
    }
    if (home)
        reader_fail(reader, "'%s' belongs under [%s]", key, home);
    else if (spelling.nearest)
        reader_fail(reader, "[%s] has no key '%s'%s", section, key,
                    spelling_is_close(&spelling) ? FORMAT("; did you mean '%s'?", spelling.nearest)
                                                 : "");
    else
        reader_fail(reader, "'%s' comes before any [section]", key);
}

// A relative path starts from the INI file's own folder.
static void resolve_path(const char *ini_path, const char *value, char *out, size_t size)
{
    char folder[PATH_MAX];
    const char *home = getenv("HOME");
    if (text_starts_with(value, "~/") && home)
        text_append(out, size, "%s%s", home, value + 1);
    else if (*value && *value != '/' && realpath(ini_path, folder))
        text_append(out, size, "%.*s/%s", (int)(strrchr(folder, '/') - folder), folder, value);
    else
        text_copy(out, size, value);
    bool is_as_typed = access(out, F_OK) == 0;
    for (char *slash = out; !is_as_typed && (slash = strchr(slash, '\\'));) // as Windows writes it
        *slash = '/';
}

static bool font_is_usable(const char *path, char *cause, size_t size)
{
    Fonts *fonts = fonts_open();
    const char *error = fonts_prefer(fonts, path);
    if (error)
        text_copy(cause, size, error);
    fonts_close(fonts);
    return !error;
}

static bool set_from_ini(const Settings *settings, Setting *setting, const Reader *reader,
                         char *value, char *cause, size_t size)
{
    char path[READER_LINE_SIZE] = "";
    SettingKind kind = setting->spec.kind;
    if (kind == KIND_PATH) {
        if (isalpha((unsigned char)*value) && value[1] == ':') {
            text_copy(cause, size,
                      "the cabinet has no drive letters: give the path from this file's folder");
            return false;
        }
        resolve_path(reader->name, value, path, sizeof path);
        value = path;
    } else if (kind != KIND_TEXT) { // no space is needed before a comment here
        field_cut_comment(value, ";#");
        value = text_trim(value);
    }
    if (kind == KIND_BINDING && !binding_parse(&(Binding){0}, value, cause, size))
        return false;
    if (setting == &settings->items[SET_FONT] && *value && !font_is_usable(value, cause, size))
        return false;
    return setting_parse(setting, value, cause, size);
}

// Their '#' would begin a comment.
static void unmark_colours(char *value)
{
    for (char *mark = value; (mark = strchr(mark, '#')); mark++)
        if (isxdigit((unsigned char)mark[1]) &&
            (isdigit((unsigned char)mark[1]) || strspn(mark + 1, "0123456789abcdefABCDEF") >= 3))
            *mark = ' ';
}

static void read_key(void *context, Reader *reader, const char *section, const char *key,
                     char *value)
{
    const Reading *reading = context;
    Settings *settings = reading->settings;
    if (section_is_program(section)) {
        programs_read_key(&settings->programs, reader, section, key, value);
        return;
    }
    Spelling spelling = nearest_section(settings, section);
    const char *nearest = spelling.nearest;
    bool known_section =
        text_same(nearest, section) || catalogue_find(settings->catalogue, section);
    if (!key && !known_section)
        reader_fail(reader, "there is no section [%.60s]%s", section,
                    spelling_is_close(&spelling) ? FORMAT("; did you mean [%s]?", nearest) : "");
    if (!key || (!known_section && *section))
        return;

    Setting *setting = settings_find(settings, section, key);
    char cause[PROBLEM_SIZE], typed[80];
    if (setting && setting->spec.kind == KIND_COLOURS)
        unmark_colours(value);
    value = field_value(value);
    text_copy(typed, sizeof typed, value);
    if (!setting && *section && !text_same(nearest, section)) {
        reader_fail(reader, "[%s] has no keys", section);
    } else if (!setting) {
        report_unknown_key(settings, reader, section, key);
    } else if (!set_from_ini(settings, setting, reader, value, cause, sizeof cause)) {
        reader_fail(reader, "%s = %s: %s", setting->spec.key, typed, cause);
    } else {
        char origin[SETTING_ORIGIN_SIZE] = "";
        text_append(origin, sizeof origin, "%s:%d", reader->name, reader->line_number);
        utf8_copy_printable(setting->origin, sizeof setting->origin, origin);
        text_copy(setting->ini_text, sizeof setting->ini_text, setting->text);
        setting->in_ini = true;
        ini_values_set(&setting->in_files, reading->file, setting->text);
    }
}

static void read_program_key(void *context, Reader *reader, const char *section, const char *key,
                             char *value)
{
    if (section_is_program(section))
        programs_read_key(context, reader, section, key, value);
    else if (!key || !*section)
        reader_fail(reader, "expected [program ID]: settings belong in cellcade.ini");
}

static void read_programs(Programs *programs, TextFiles files, Problems *problems)
{
    for (int i = 0; i < files.count; i++)
        ini_parse(files.files[i], problems, read_program_key, programs);
}

static void read_programs_beside(Programs *programs, const char *ini, Problems *problems)
{
    char folder[PATH_MAX], path[PATH_MAX];
    text_copy(path, sizeof path, ini);
    if (!realpath(dirname(path), folder))
        return;
    programs->folder = arena_duplicate(&programs->arena, folder);
    Loader loader = {.problems = problems};
    if (owners_folder_find(folder, "programs", path))
        read_programs(programs, owners_folder_read(&loader, path, ".ini", true), problems);
    arena_free(&loader.arena);
}

void config_parse(Settings *settings, TextFile file, Problems *problems)
{
    Reading reading = {.settings = settings};
    char path[PATH_MAX];
    utf8_copy_printable(reading.file, sizeof reading.file,
                        realpath(file.name, path) ? path : file.name);
    ini_values_set(&settings->files_read, reading.file, "");
    ini_parse(file, problems, read_key, &reading);
}

static bool read_file(Settings *settings, const char *path, bool required, Problems *problems)
{
    read_programs_beside(&settings->programs, path, problems);
    char *text = owners_file_read(path, MEBIBYTE, required, problems);
    // What is in a file, even too much of it, does not stop the cabinet.
    bool found = text || errno == EFBIG || errno == EILSEQ;
    if (text)
        config_parse(settings, (TextFile){path, text}, problems);
    free(text);
    owners_file_find_misnamed(path, problems);
    return found;
}

bool config_read(Settings *settings, const ConfigFiles *files, Problems *problems)
{
    read_programs(&settings->programs, assets_under("config/programs/"), problems);
    bool found = true;
    for (int i = 0; i < files->count; i++)
        found &= read_file(settings, files->paths[i], files->required, problems);
    return found || !files->required;
}

void config_read_further(Settings *settings, ConfigFiles *files, const char *path,
                         Problems *problems)
{
    text_copy(files->paths[files->count++], PATH_MAX, path);
    read_file(settings, path, false, problems);
}

bool config_beside(const ConfigFiles *files, int index, const char *name, char path[PATH_MAX])
{
    char ini[PATH_MAX];
    text_copy(ini, sizeof ini, files->paths[index]);
    return owners_folder_find(dirname(ini), name, path);
}

void config_user_folder(const char *variable, const char *fallback, char *out, size_t size)
{
    const char *base = getenv(variable), *home = getenv("HOME");
    *out = '\0';
    if (base && *base == '/')
        text_append(out, size, "%s/cellcade", base);
    else if (home && *home)
        text_append(out, size, "%s/%s/cellcade", home, fallback);
}

ConfigFiles config_files(const char *named)
{
    ConfigFiles files = {{"/etc/cellcade/cellcade.ini", "/boot/firmware/cellcade.ini"}, 2, named};
    char *own = files.paths[files.count];
    if (named) {
        text_copy(files.paths[0], PATH_MAX, named);
        files.count = 1;
        return files;
    }
    config_user_folder("XDG_CONFIG_HOME", ".config", own, PATH_MAX);
    files.count += *own != '\0';
    text_append(own, PATH_MAX, "/cellcade.ini");
    return files;
}

void config_print(const Settings *settings, FILE *stream)
{
    const char *section = "";
    for (const Setting *setting = settings->items; setting < settings->items + settings->count;
         setting++) {
        if (strcmp(section, setting->spec.section) != 0)
            fprintf(stream, "%s[%s]\n", *section ? "\n" : "", setting->spec.section);
        section = setting->spec.section;
        char line[SETTING_TEXT_SIZE + 64] = "";
        text_append(line, sizeof line,
                    field_needs_quotes(setting->text) ? "%s = \"%s\"" : "%s = %s",
                    setting->spec.key, setting->text);
        fprintf(stream, "%-31s ; %s\n", line,
                setting->from_service_menu ? "service menu" : setting->origin);
    }
    for (int i = 0; i < settings->programs.all.count; i++) {
        const Program *program = settings->programs.all.items[i];
        if (catalogue_find(settings->catalogue, FORMAT(PROGRAM_PREFIX "%s", program->id)))
            fprintf(stream, "\n; [program %s] runs %s\n", program->id, program->command);
    }
}
