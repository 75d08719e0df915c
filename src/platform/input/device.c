#include "platform/input/device.h"

#include <fnmatch.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum { FEW_BUTTONS = 8 };

int device_count_sources(const Device *device, Source first, Source last)
{
    int count = 0;
    for (Source source = first; source <= last; source++)
        count += device->has[source];
    return count;
}

static bool has_both(const Device *device, Source first, Source second)
{
    return device->has[first] && device->has[second];
}

bool device_has_keyboard(const Device *device)
{
    return has_both(device, KEY_W, KEY_A) && has_both(device, KEY_S, KEY_D) &&
           has_both(device, KEY_UP, KEY_ENTER);
}

// All but those of mice, pens and power switches.
static int count_keys(const Device *device)
{
    return device_count_sources(device, KEY_ESC, KEY_MAX) -
           device_count_sources(device, BTN_MOUSE, BTN_TASK) -
           device_count_sources(device, BTN_DIGI, BTN_TOOL_QUADTAP) - device->has[KEY_POWER] -
           device_count_sources(device, KEY_SLEEP, KEY_WAKEUP) - device->has[KEY_SUSPEND];
}

DeviceKind device_kind(const Device *device)
{
    // The media keys of many keyboards come with a lone BTN_0 and axes that never move.
    int numbered = device_count_sources(device, BTN_0, BTN_9);
    int pad_buttons = device_count_sources(device, BTN_JOYSTICK, BTN_DIGI - 1) +
                      device_count_sources(device, BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY40);
    int buttons = pad_buttons + (numbered == 1 && device->has[KEY_MUTE] ? 0 : numbered);
    bool has_axes = has_both(device, axis_source(ABS_X, true), axis_source(ABS_Y, true)) ||
                    has_both(device, axis_source(ABS_HAT0X, true), axis_source(ABS_HAT0Y, true));
    bool has_cross =
        has_both(device, BTN_DPAD_UP, BTN_DPAD_LEFT) || has_both(device, KEY_UP, KEY_LEFT);
    bool is_keyboard = device_has_keyboard(device);
    // A board with many buttons may run on into the codes of a touch screen.
    bool only_points = device->is_pointer && pad_buttons == 0;

    if (device->bus == BUS_CEC || ((device->is_sensor || only_points) && !is_keyboard))
        return DEVICE_IGNORED;
    if (buttons > 0 && (has_axes || (has_cross && !is_keyboard)))
        return DEVICE_STICK;
    if (is_keyboard)
        return DEVICE_KEYBOARD;
    if (buttons > FEW_BUTTONS)
        return DEVICE_BUTTONS;
    return count_keys(device) + device_count_sources(device, FIRST_PIN, SOURCE_COUNT - 1) > 0
               ? DEVICE_KEYS
               : DEVICE_IGNORED;
}

// Drivers that name the buttons skip BTN_C, but for those of GPIO panels and of old ports.
bool device_numbers_buttons(const Device *device)
{
    return device->has[BTN_TRIGGER] || !device->has[BTN_START] ||
           (device->has[BTN_C] && device->bus != BUS_PARPORT);
}

// The order is SDL's, and on a HID device also Windows': from BTN_JOYSTICK up, and then the rest.
Source device_source(const Device *device, Source source)
{
    if (source < FIRST_NUMBERED)
        return device->has[source] ? source : NO_SOURCE;
    for (int i = 0, skip = source - FIRST_NUMBERED; i < KEY_CNT; i++)
        if (device->has[(BTN_JOYSTICK + i) % KEY_CNT] && skip-- == 0)
            return (BTN_JOYSTICK + i) % KEY_CNT;
    return NO_SOURCE;
}

static void fold_blanks(char *out, size_t size, const char *text)
{
    char copy[512], *rest = copy;
    text_copy(copy, sizeof copy, text);
    *out = '\0';
    for (const char *word; *(word = text_word(&rest));)
        text_append(out, size, "%s%s", *out ? " " : "", word);
}

bool device_name_holds(const Device *device, const char *part)
{
    char name[sizeof device->name], wanted[512];
    fold_blanks(name, sizeof name, device->name);
    fold_blanks(wanted, sizeof wanted, part);
    return strcasestr(name, wanted) != NULL;
}

// A port may be given without its last part: "usb-0000:01:00.0-1.4" for "...-1.4/input0".
static bool is_on_port(const Device *device, const char *port)
{
    return text_starts_with(device->phys, port) && strchr("/", device->phys[strlen(port)]);
}

bool device_matches(const Device *device, const char *pattern)
{
    char ids[16], path[PATH_MAX];
    snprintf(ids, sizeof ids, "%04x:%04x", device->vendor, device->product);
    if (*pattern == '/')
        return realpath(pattern, path) && strcmp(path, device->path) == 0;
    return fnmatch(pattern, ids, FNM_CASEFOLD) == 0 || is_on_port(device, pattern) ||
           (*device->serial && text_same(pattern, device->serial)) ||
           device_name_holds(device, pattern);
}
