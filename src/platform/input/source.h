// A source is anything on a device that can be on or off: a key, one end of an axis, or a pin.
#pragma once

#include <linux/input.h>
#include <stdbool.h>
#include <stddef.h>

typedef int Source;

enum { FIRST_PIN = KEY_CNT + 2 * ABS_CNT, PIN_COUNT = 28 };
enum { SOURCE_COUNT = FIRST_PIN + PIN_COUNT, MAX_BINDING_SOURCES = 8 };
// A binding may also name a button by its number, which each device has its own source for.
enum { NO_SOURCE = -1, FIRST_NUMBERED = SOURCE_COUNT, MOST_NUMBERED = 128 };

static inline Source axis_source(int axis, bool positive)
{
    return KEY_CNT + 2 * axis + positive;
}
static inline bool source_is_axis(Source source)
{
    return source >= KEY_CNT && source < FIRST_PIN;
}
static inline bool source_is_pin(Source source)
{
    return source >= FIRST_PIN && source < SOURCE_COUNT;
}

void source_name(Source source, char *out, size_t size); // a number, for a key with no name

// What the INI gives for one control: "BTN_TRIGGER, KEY_SPACE", "ABS_X-", "300", "button 9",
// "GPIO17", "none" or "auto".
typedef struct {
    bool given; // false for "auto"
    int count;
    Source sources[MAX_BINDING_SOURCES];
    bool on_other[MAX_BINDING_SOURCES]; // "other:BTN_BASE" is on the other player's panel
} Binding;

bool binding_parse(Binding *binding, const char *text, char *cause, size_t size);
