#include "settings/overrides.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

#define ANY_FILE "*"

// It points into its line.
typedef struct {
    const char *name, *value;
    int count;
    IniValue in_files[MAX_INI_VALUES];
} Override;

// The brackets keep empty values apart from missing ones, and from trailing blanks.
static char *bracketed(char **rest)
{
    char *field = text_field(rest, '\t');
    if (!field || *field != '[' || !text_ends_with(field, "]"))
        return NULL;
    field[strlen(field) - 1] = '\0';
    return field + 1;
}

static bool parse_line(Override *override, char *rest)
{
    static char unknown_file[] = "";
    *override = (Override){.name = text_field(&rest, '\t')};
    override->value = bracketed(&rest);
    while (rest && override->count < MAX_INI_VALUES) {
        char *text = bracketed(&rest);
        char *file = rest ? bracketed(&rest) : unknown_file;
        if (!text || !file)
            return false;
        override->in_files[override->count++] = (IniValue){.file = file, .text = text};
    }
    return override->value && !rest;
}

bool overrides_line_is_sound(char *line)
{
    Override override;
    bool zeroed = strstr(line, "????????"); // as zero bytes are read
    bool whole = parse_line(&override, line);
    return text_is_name(text_word(&(char *){line})) && !zeroed && (whole || !strchr(line, '.'));
}

static const char *text_then(const Override *override, const char *file)
{
    for (int i = 0; i < override->count; i++)
        if (strcmp(override->in_files[i].file, file) == 0)
            return override->in_files[i].text;
    return NULL;
}

static bool is_unseen(const Settings *settings, const Setting *setting, const char *file,
                      bool ini_has_faults)
{
    if (!*file)
        return !setting->in_ini;
    return !ini_values_find(&settings->files_read, file) ||
           (ini_has_faults && !ini_values_find(&setting->in_files, file));
}

// In a file that had the key, and has been read now.
static bool was_edited(const Settings *settings, const Setting *setting, const Override *override,
                       bool ini_has_faults)
{
    for (int i = 0; i < override->count; i++) {
        const IniValue *then = &override->in_files[i];
        const char *now =
            *then->file ? ini_values_find(&setting->in_files, then->file) : setting->ini_text;
        if (!is_unseen(settings, setting, then->file, ini_has_faults) &&
            // NOLINTNEXTLINE(clang-analyzer-core.NonNullParamChecker): parse_line set it
            (!now || strcmp(now, then->text) != 0))
            return true;
    }
    return false;
}

// A file that did not have the key now has the last word, and says something new.
static bool is_overruled(const Setting *setting, const Override *override)
{
    return setting->in_ini &&
           !text_then(override, setting->in_files.items[setting->in_files.count - 1].file) &&
           (override->count == 0 ||
            // NOLINTNEXTLINE(clang-analyzer-core.NonNullParamChecker): parse_line set it
            strcmp(setting->ini_text, override->in_files[override->count - 1].text) != 0);
}

// False if the line must be kept for another day.
static bool take_line(Settings *settings, char *line, bool ini_has_faults)
{
    Override override;
    Setting *setting =
        parse_line(&override, line) ? settings_find_dotted(settings, override.name) : NULL;
    if (!setting)
        return false;
    if (text_then(&override, ANY_FILE))
        return setting_change(setting, override.value);
    if (was_edited(settings, setting, &override, ini_has_faults))
        return true;
    ini_values_free(&setting->in_unseen_files);
    for (const IniValue *then = override.in_files; then < override.in_files + override.count;
         then++)
        if (is_unseen(settings, setting, then->file, ini_has_faults))
            ini_values_set(&setting->in_unseen_files, then->file, then->text);
    if (!is_overruled(setting, &override))
        return setting_change(setting, override.value);
    return setting->in_unseen_files.count == 0;
}

void overrides_parse(Settings *settings, Reader *reader, bool ini_has_faults)
{
    while (reader_next(reader)) {
        char line[READER_LINE_SIZE];
        text_copy(line, sizeof line, reader->line);
        if (!take_line(settings, line, ini_has_faults))
            lines_add(&settings->kept_lines, reader->line);
    }
}

char *overrides_detach(const char *body)
{
    char *copy = duplicate(body), *rest = copy;
    Lines lines = {0};
    for (const char *line; (line = text_field(&rest, '\n'));) {
        char fields[READER_LINE_SIZE], detached[READER_LINE_SIZE] = "";
        Override override;
        text_copy(fields, sizeof fields, line);
        if (parse_line(&override, fields))
            text_append(detached, sizeof detached, "%s\t[%s]\t[]\t[" ANY_FILE "]", override.name,
                        override.value);
        lines_add(&lines, *detached ? detached : line);
    }
    free(copy);
    return lines.text;
}

static void print_values(const IniValues *values, FILE *stream)
{
    for (int i = 0; i < values->count; i++)
        fprintf(stream, "\t[%s]\t[%s]", values->items[i].text, values->items[i].file);
}

void overrides_print(const Settings *settings, FILE *stream)
{
    fputs(lines_text(&settings->kept_lines), stream);
    for (const Setting *setting = settings->items; setting < settings->items + settings->count;
         setting++) {
        if (!setting->from_service_menu)
            continue;
        fprintf(stream, "%s.%s\t[%s]", setting->spec.section, setting->spec.key,
                setting->menu_text);
        print_values(&setting->in_files, stream);
        print_values(&setting->in_unseen_files, stream);
        fputc('\n', stream);
    }
}
