#include "platform/input/sdl_mapping.h"

#include <stdlib.h>
#include <string.h>

#include "base/fields.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"

// A GUID is little-endian words: the bus, a checksum of the name, and then either the vendor,
// product and version, each padded with a zero word, or the start of the name.
enum { GUID_BYTES = 16, GUID_DIGITS = 2 * GUID_BYTES, VENDOR_AT = 4, PRODUCT_AT = 8 };
enum { VERSION_AT = 12, NAME_AT = 4, NAME_BYTES = 11, MOST_INPUTS = 1000 };

typedef struct {
    char kind; // 'b', 'a' or 'h'
    int index;
    int hat_bit;
    int half;      // of an axis: -1, 1, or 0 for all of it
    bool inverted; // "a1~"
} Input;

static const struct {
    const char *name;
    Control control; // for a whole axis, that of its negative end
    bool is_axis;
} outputs[] = {
    {"a", CONTROL_A, false},
    {"b", CONTROL_B, false},
    {"x", CONTROL_C, false},
    {"y", CONTROL_C, false},
    {"start", CONTROL_START, false},
    {"back", CONTROL_COIN, false},
    {"guide", CONTROL_BACK, false},
    {"dpup", CONTROL_UP, false},
    {"dpdown", CONTROL_DOWN, false},
    {"dpleft", CONTROL_LEFT, false},
    {"dpright", CONTROL_RIGHT, false},
    {"-lefty", CONTROL_UP, false},
    {"+lefty", CONTROL_DOWN, false},
    {"-leftx", CONTROL_LEFT, false},
    {"+leftx", CONTROL_RIGHT, false},
    {"lefty", CONTROL_UP, true},
    {"leftx", CONTROL_LEFT, true},
    {"y", CONTROL_D, false},
    {"leftshoulder", CONTROL_E, false},
    {"rightshoulder", CONTROL_F, false},
    {"lefttrigger", CONTROL_G, false},
    {"righttrigger", CONTROL_H, false},
};

static bool parse_input(char *text, Input *input)
{
    *input =
        (Input){.half = (*text == '+') - (*text == '-'), .inverted = text_ends_with(text, "~")};
    text[strlen(text) - input->inverted] = '\0';
    text += input->half != 0;
    input->kind = (char)(*text | ('a' - 'A'));
    if (!strchr("bah", input->kind))
        return false;
    text++;
    return text_to_int(text_field(&text, '.'), 0, MOST_INPUTS, &input->index) &&
           (input->kind == 'h' ? text && text_to_int(text, 1, 15, &input->hat_bit) : !text);
}

// SDL counts the hats apart from the other axes.
static int find_axis(const Device *device, int index, bool hats)
{
    for (int axis = 0; axis < ABS_CNT; axis++) {
        bool is_hat = axis >= ABS_HAT0X && axis <= ABS_HAT3Y;
        if (is_hat == hats && (!hats || axis % 2 == 0) && device->has[axis_source(axis, true)] &&
            index-- == 0)
            return axis;
    }
    return -1;
}

static Source source_of(const Device *device, Input input, bool positive)
{
    enum { HAT_UP = 1, HAT_RIGHT = 2, HAT_DOWN = 4 };
    if (input.kind == 'b')
        return input.index < MOST_NUMBERED ? device_source(device, FIRST_NUMBERED + input.index)
                                           : NO_SOURCE;
    int axis = find_axis(device, input.index, input.kind == 'h');
    if (axis < 0)
        return NO_SOURCE;
    if (input.kind == 'h')
        return axis_source(axis + !!(input.hat_bit & (HAT_UP | HAT_DOWN)),
                           input.hat_bit & (HAT_RIGHT | HAT_DOWN));
    return axis_source(axis, input.half ? input.half > 0 : positive != input.inverted);
}

static void add_source(Binding *binding, Source source)
{
    binding->given = true;
    if (source != NO_SOURCE && binding->count < MAX_BINDING_SOURCES)
        binding->sources[binding->count++] = source;
}

// Cuts up what follows a line's GUID and name. Returns the field that makes no sense, or NULL.
static const char *read_fields(char *rest, const Device *device, Binding *controls)
{
    for (char *value; (value = text_field(&rest, ','));) {
        const char *name = text_field(&value, ':');
        for (int i = 0; i < COUNT(outputs); i++) {
            Input input;
            if (!text_same(name, outputs[i].name) || (value && !*value))
                continue;
            if (!value || !parse_input(FORMAT("%s", text_trim(value)), &input))
                return name;
            Binding *binding = &controls[outputs[i].control];
            if (outputs[i].is_axis && input.kind == 'a' && input.half == 0)
                add_source(binding++, source_of(device, input, false));
            else if (outputs[i].is_axis)
                continue;
            add_source(binding, source_of(device, input, true));
        }
    }
    return NULL;
}

static bool is_for_linux(const char *line)
{
    const char *platform = strcasestr(line, "platform:");
    if (platform)
        platform += strlen("platform:");
    return !platform || text_starts_with(platform + strspn(platform, " \t"), "Linux");
}

static bool line_is_good(Reader *reader, char *rest)
{
    static const Device nothing;
    const char *guid = text_field(&rest, ',');
    if (text_same(guid, "xinput") || text_same(guid, "default") || text_same(guid, "hidapi"))
        return false;
    if (strlen(guid) != GUID_DIGITS || strspn(guid, "0123456789abcdefABCDEF") != GUID_DIGITS ||
        !text_field(&rest, ',') || !rest)
        return reader_fail(reader, "expected a GUID of %d hex digits, a name, and then a mapping",
                           GUID_DIGITS);
    const char *bad = read_fields(rest, &nothing, (Binding[CONTROL_COUNT]){0});
    return !bad || reader_fail(reader, "%s needs an input such as b3, a0, -a1 or h0.4", bad);
}

char *sdl_mappings_read(TextFile file, Problems *problems)
{
    char *lines = NULL, copy[READER_LINE_SIZE];
    size_t size = 0;
    FILE *stream = memory_stream(&lines, &size);
    Reader reader;
    reader_open(&reader, file, problems);
    while (field_next_line(&reader)) {
        const char *line = text_trim(reader.line);
        text_copy(copy, sizeof copy, line);
        if (is_for_linux(line) && line_is_good(&reader, copy))
            fprintf(stream, "%s\n", line);
    }
    fclose(stream);
    return lines;
}

static int word_at(const uint8_t *guid, int at)
{
    return guid[at] | guid[at + 1] << 8;
}

// 0 if the line is for another device. As in SDL, another version will do if no line has this one.
static int likeness(const char *line, const Device *device)
{
    uint8_t guid[GUID_BYTES];
    for (int i = 0; i < GUID_BYTES; i++, line += 2)
        guid[i] = (uint8_t)strtol((char[]){line[0], line[1], '\0'}, NULL, 16);
    bool for_another_driver = guid[GUID_BYTES - 2] != 0; // SDL's own, which numbers otherwise
    if (word_at(guid, 0) != device->bus)
        return 0;
    if (word_at(guid, VENDOR_AT + 2) != 0 || word_at(guid, PRODUCT_AT + 2) != 0)
        return strncmp((const char *)guid + NAME_AT, device->name, NAME_BYTES) == 0;
    if (for_another_driver || word_at(guid, VENDOR_AT) != device->vendor ||
        word_at(guid, PRODUCT_AT) != device->product)
        return 0;
    // A kernel driver that renames the buttons says so in the version's top bit.
    int difference = word_at(guid, VERSION_AT) ^ device->version;
    return difference == 0 ? 2 : !(difference & 0x8000);
}

bool sdl_mappings_find(const char *lines, const Device *device, Bindings *bindings)
{
    const char *best = NULL;
    int best_likeness = 1;
    for (const char *line = lines; *line; line = strchr(line, '\n') + 1) {
        if (likeness(line, device) >= best_likeness) { // the owner's own lines come last
            best = line;
            best_likeness = likeness(line, device);
        }
    }
    // A pad's touchpad and media keys share its ids.
    bool has_buttons = device_count_sources(device, BTN_JOYSTICK, BTN_DIGI - 1) > 0;
    if (!best || !(has_buttons || device_kind(device) == DEVICE_STICK))
        return false;

    char copy[READER_LINE_SIZE], *rest = copy;
    text_copy(copy, strcspn(best, "\n") + 1, best);
    text_field(&rest, ',');
    text_field(&rest, ',');
    *bindings = (Bindings){0};
    read_fields(rest, device, bindings->controls[0]);
    return true;
}
