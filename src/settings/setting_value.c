// Reads a setting's value as people type it, and keeps it in one spelling.
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "base/utf8.h"
#include "settings/settings.h"
#include "ui/theme.h"

typedef struct {
    char text[SETTING_TEXT_SIZE];
    int number;
    char *cause;
    size_t cause_size;
} Parsed;

static bool parse_number(const SettingSpec *spec, char *value, Parsed *out)
{
    if (text_ends_with(value, "%"))
        value[strlen(value) - 1] = '\0';
    if (!text_to_int(text_trim(value), spec->low, spec->high, &out->number)) {
        text_append(out->cause, out->cause_size, "expected a whole number from %d to %d", spec->low,
                    spec->high);
        return false;
    }
    text_append(out->text, sizeof out->text, "%d", out->number);
    return true;
}

static bool parse_choice(const SettingSpec *spec, const char *value, Parsed *out)
{
    static const char *const no_yes[] = {"no", "yes", "false",    "true",    "0", "1",
                                         "n",  "y",   "disabled", "enabled", NULL};
    char plain[16];
    if (text_to_int(value, INT32_MIN, INT32_MAX, &out->number)) { // sheds leading zeros
        snprintf(plain, sizeof plain, "%d", out->number);
        value = plain;
    }
    out->number = text_index(spec->names, value);
    if (out->number < 0 && spec->names == off_on_names && text_index(no_yes, value) >= 0)
        out->number = text_index(no_yes, value) % 2;
    if (out->number >= 0) {
        text_copy(out->text, sizeof out->text, spec->names[out->number]);
        return true;
    }
    text_append(out->cause, out->cause_size, "expected ");
    text_append_choices(out->cause, out->cause_size, spec->names);
    return false;
}

static char *next_item(char **rest)
{
    *rest += strspn(*rest, ", \t");
    char *item = strsep(rest, ", \t");
    *rest = *rest ? *rest : item + strlen(item);
    return *item ? item : NULL;
}

static void explain_unknown_game(const Catalogue *catalogue, const char *name, Parsed *out)
{
    char *mode = FORMAT("%s", name);
    const Entry *entry = catalogue_find(catalogue, text_field(&mode, ':'));
    const Game *game = entry && mode ? entry->game : NULL;
    Spelling spelling = {.typed = game ? mode : name};
    for (int i = 0; i < (game ? game->mode_count : catalogue_count(catalogue)); i++)
        spelling_consider(&spelling, game ? game->modes[i].id : catalogue_at(catalogue, i)->id);
    text_append(out->cause, out->cause_size, "there is no game '%s'", name);
    if (spelling_is_close(&spelling))
        text_append(out->cause, out->cause_size, "; did you mean '%s%s'?",
                    game ? FORMAT("%s:", game->id) : "", spelling.nearest);
}

static bool parse_games(const Catalogue *catalogue, char *value, Parsed *out)
{
    char list[2 * SETTING_TEXT_SIZE] = ", ";
    for (const char *name; (name = next_item(&value)) && !text_same(name, "all");) {
        Choice choice = catalogue_parse(catalogue, name);
        // Programs are known only later, and come and go with their files.
        if (!choice.entry && !text_starts_with(name, PROGRAM_PREFIX)) {
            explain_unknown_game(catalogue, name, out);
            return false;
        }
        char item[FORMAT_SIZE] = "";
        if (choice.entry)
            choice_append_name(item, sizeof item, choice);
        else
            utf8_copy_printable(item, sizeof item, name);
        if (!strstr(list, FORMAT(", %s, ", item)))
            text_append(list, sizeof list, "%s, ", item);
    }
    int length = (int)strlen(list) - 4;
    if (length >= SETTING_TEXT_SIZE) {
        text_append(out->cause, out->cause_size, "a value has at most %d bytes",
                    SETTING_TEXT_SIZE - 1);
        return false;
    }
    text_copy(out->text, sizeof out->text, length > 0 ? FORMAT("%.*s", length, list + 2) : "all");
    return true;
}

static bool parse_code(char *value, Parsed *out)
{
    int length = 0;
    for (const char *name; (name = next_item(&value));) {
        int control = text_index(control_names, name);
        if (control < 0 || control > CONTROL_B || ++length > MAX_CODE_LENGTH) {
            text_append(out->cause, out->cause_size,
                        "expected up to %d of up, down, left, right, a and b", MAX_CODE_LENGTH);
            return false;
        }
        text_append(out->text, sizeof out->text, "%s%s", length > 1 ? " " : "",
                    control_names[control]);
    }
    return true;
}

static bool parse_mode(char *value, Parsed *out)
{
    if (!*value || text_same(value, "auto")) {
        text_copy(out->text, sizeof out->text, "auto");
        return true;
    }
    int width = 0, height = 0, rate = 0;
    char *size = text_field(&value, '@');
    const char *first = text_field(&size, strchr(size, 'X') ? 'X' : 'x');
    if (!size || !text_to_int(first, 160, 8192, &width) ||
        !text_to_int(text_trim(size), 96, 8192, &height) ||
        (value && !text_to_int(text_trim(value), 20, 500, &rate))) {
        text_append(out->cause, out->cause_size,
                    "expected auto, or a mode such as 1280x720 or 720x576@50");
        return false;
    }
    text_append(out->text, sizeof out->text, "%dx%d", width, height);
    if (rate)
        text_append(out->text, sizeof out->text, "@%d", rate);
    return true;
}

static bool parse_colours(char *value, Parsed *out)
{
    for (const char *item; (item = next_item(&value));) {
        int named = text_index(theme_names, item);
        text_append(out->text, sizeof out->text, "%s%s%s", *out->text ? "," : "",
                    named < 0 && *item != '#' ? "#" : "", named < 0 ? item : theme_names[named]);
    }
    if (theme_parse(out->text, &(Theme){0}))
        return true;
    text_append(out->cause, out->cause_size, "expected ");
    text_append_choices(out->cause, out->cause_size, theme_names);
    text_append(out->cause, out->cause_size,
                "; or up to three colours such as #102030: the ground, the accent and the text");
    return false;
}

static bool parse(const Setting *setting, char *value, Parsed *out)
{
    const SettingSpec *spec = &setting->spec;
    switch (spec->kind) {
    case KIND_NUMBER:
        return parse_number(spec, value, out);
    case KIND_CHOICE:
        return parse_choice(spec, value, out);
    case KIND_GAMES:
        return parse_games(setting->catalogue, value, out);
    case KIND_CODE:
        return parse_code(value, out);
    case KIND_MODE:
        return parse_mode(value, out);
    case KIND_COLOURS:
        return parse_colours(*value ? value : FORMAT("%s", spec->standard), out);
    default:
        if (!*value || (text_same(value, "auto") && text_same(spec->standard, "auto")))
            text_copy(out->text, sizeof out->text, spec->standard);
        else
            utf8_copy_printable(out->text, sizeof out->text, value);
        return true;
    }
}

bool setting_parse(Setting *setting, const char *value, char *cause, size_t size)
{
    Parsed parsed = {.cause = cause, .cause_size = size};
    char copy[SETTING_TEXT_SIZE];
    *cause = '\0';
    if (strlen(value) >= sizeof copy) {
        text_append(cause, size, "a value has at most %d bytes", SETTING_TEXT_SIZE - 1);
        return false;
    }
    text_copy(copy, sizeof copy, value);
    if (!parse(setting, copy, &parsed))
        return false;
    setting->number = parsed.number;
    text_copy(setting->text, sizeof setting->text, parsed.text);
    return true;
}

bool setting_change(Setting *setting, const char *value)
{
    char cause[PROBLEM_SIZE];
    if (!setting_parse(setting, value, cause, sizeof cause))
        return false;
    setting->from_service_menu = strcmp(setting->text, setting->ini_text) != 0 ||
                                 setting->in_unseen_files.count > 0 ||
                                 (setting->spec.devices_may_overrule && !setting->in_ini);
    text_copy(setting->menu_text, sizeof setting->menu_text, setting->text);
    return true;
}

void setting_step(Setting *setting, int steps)
{
    const SettingSpec *spec = &setting->spec;
    char value[32] = "";
    if (spec->kind == KIND_CHOICE) {
        int count = 1;
        while (spec->names[count])
            count++;
        text_copy(value, sizeof value, spec->names[wrap(setting->number + steps, count)]);
    } else {
        text_append(value, sizeof value, "%d",
                    clamp(setting->number + steps, spec->low, spec->high));
    }
    setting_change(setting, value);
}

void setting_step_among(Setting *setting, int steps, const char *values)
{
    const char *words[FORMAT_SIZE / 2];
    char *rest = FORMAT("%s", values);
    int count = 0, place = 0;
    for (; *(words[count] = text_word(&rest)) && count < COUNT(words) - 1; count++)
        place = text_same(words[count], setting->text) ? count : place;
    if (count > 0)
        setting_change(setting, words[wrap(place + steps, count)]);
}

void setting_revert(Setting *setting)
{
    setting_change(setting, setting->ini_text);
    setting->from_service_menu = false;
}
