#include "settings/overrides.h"

#include <string.h>

#include "base/text.h"

// The brackets keep empty values apart from missing ones, and from trailing blanks.
static char *bracketed(char **rest)
{
    char *field = text_field(rest, '\t');
    if (!field || *field != '[' || !text_ends_with(field, "]"))
        return NULL;
    field[strlen(field) - 1] = '\0';
    return field + 1;
}

bool overrides_parse(Settings *settings, Reader *reader, bool ini_has_faults)
{
    while (reader_next(reader)) {
        char *rest = reader->line;
        Setting *setting = settings_find_dotted(settings, text_field(&rest, '\t'));
        const char *value = bracketed(&rest);
        const char *ini_text = bracketed(&rest);
        if (!value)
            return reader_fail(reader, "expected a setting and its [value]");
        if (setting && ini_text && !setting->in_ini && ini_has_faults) {
            setting->in_ini = true;
            text_copy(setting->ini_text, sizeof setting->ini_text, ini_text);
        }
        if (setting && setting->in_ini == (ini_text != NULL) &&
            (!ini_text || strcmp(ini_text, setting->ini_text) == 0))
            setting_change(setting, value);
    }
    return !reader->failed;
}

void overrides_print(const Settings *settings, FILE *stream)
{
    for (const Setting *setting = settings->items; setting < settings->items + settings->count;
         setting++) {
        if (!setting->from_service_menu)
            continue;
        fprintf(stream, "%s.%s\t[%s]", setting->spec.section, setting->spec.key,
                setting->menu_text);
        if (setting->in_ini)
            fprintf(stream, "\t[%s]", setting->ini_text);
        fputc('\n', stream);
    }
}
