#include "platform/input/source.h"

#include <ctype.h>
#include <libevdev/libevdev.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

void source_name(Source source, char *out, size_t size)
{
    if (source_is_pin(source)) {
        snprintf(out, size, "GPIO%d", source - FIRST_PIN);
        return;
    }
    unsigned code = (unsigned)(source_is_axis(source) ? (source - KEY_CNT) / 2 : source);
    const char *name = libevdev_event_code_get_name(source_is_axis(source) ? EV_ABS : EV_KEY, code);
    const char *end = !source_is_axis(source)                  ? ""
                      : source == axis_source((int)code, true) ? "+"
                                                               : "-";
    if (name)
        snprintf(out, size, "%s%s", name, end);
    else
        snprintf(out, size, "%u%s", code, end);
}

static int find_code(unsigned type, const char *name)
{
    int code = -1, limit = libevdev_event_type_get_max(type);
    if (text_starts_with(name, "0x")) {
        char *end;
        unsigned long number = strtoul(name, &end, 16);
        return *end || number > (unsigned)limit ? -1 : (int)number;
    }
    return text_to_int(name, 0, limit, &code) ? code : libevdev_event_code_from_name(type, name);
}

static void explain(const char *name, unsigned type, char *cause, size_t size)
{
    if (type == EV_KEY && text_starts_with(name, "ABS_") && find_code(EV_ABS, name) >= 0) {
        snprintf(cause, size, "an axis needs a direction: %s- or %s+", name, name);
        return;
    }
    type = text_starts_with(name, "ABS_") ? EV_ABS : type;
    Spelling spelling = {.typed = name};
    for (int code = 1; code <= libevdev_event_type_get_max(type); code++)
        if (libevdev_event_code_get_name(type, (unsigned)code))
            spelling_consider(&spelling, libevdev_event_code_get_name(type, (unsigned)code));
    snprintf(cause, size, "there is no %s '%.40s'%s", type == EV_ABS ? "axis" : "key or button",
             name,
             spelling_is_close(&spelling) ? FORMAT("; did you mean '%s'?", spelling.nearest) : "");
}

static bool parse_source(char *name, Source *source, char *cause, size_t size)
{
    if (text_starts_with(name, "gpio") || text_starts_with(name, "pin")) {
        bool known = text_starts_with(name, "gpio") &&
                     text_to_int(text_trim(name + strlen("gpio")), 0, PIN_COUNT - 1, source);
        *source += FIRST_PIN;
        snprintf(cause, size,
                 "expected GPIO0 to GPIO%d, by the GPIO's number and not the pin's place",
                 PIN_COUNT - 1);
        return known;
    }
    if (text_starts_with(name, "button")) {
        bool known = text_to_int(text_trim(name + strlen("button")), 1, MOST_NUMBERED, source);
        *source += FIRST_NUMBERED - 1;
        snprintf(cause, size, "expected a button's number, from 1 to %d", MOST_NUMBERED);
        return known;
    }
    for (char *letter = name; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    bool positive = text_ends_with(name, "+"), is_axis = positive || text_ends_with(name, "-");
    if (is_axis)
        name[strlen(name) - 1] = '\0';
    unsigned type = is_axis ? EV_ABS : EV_KEY;
    int code = find_code(type, text_trim(name));
    if (code < 0)
        explain(name, type, cause, size);
    *source = is_axis ? axis_source(code, positive) : code;
    return code >= 0;
}

bool binding_parse(Binding *binding, const char *text, char *cause, size_t size)
{
    char copy[1024], *rest = copy;
    text_copy(copy, sizeof copy, text);
    *binding = (Binding){.given = *text && !text_same(text, "auto")};
    if (!binding->given || text_same(text, "none"))
        return true;

    for (char *name; (name = text_field(&rest, ','));) {
        if (!*name)
            continue;
        if (binding->count == MAX_BINDING_SOURCES) {
            snprintf(cause, size, "a control has at most %d inputs", MAX_BINDING_SOURCES);
            return false;
        }
        bool on_other = text_starts_with(name, "other:");
        binding->on_other[binding->count] = on_other;
        if (!parse_source(text_trim(name + (on_other ? strlen("other:") : 0)),
                          &binding->sources[binding->count++], cause, size))
            return false;
    }
    return true;
}
