#include "platform/input/virtual.h"

#include <ctype.h>
#include <errno.h>
#include <libevdev/libevdev-uinput.h>
#include <stdlib.h>
#include <string.h>

#include "platform/system/hotplug.h"

// The kernel's magic SysRq key is not among them.
enum { LAST_PLAIN_KEY = KEY_F12, KEYS = KEY_DELETE + 1, STICK_END = 32767, TRIGGER_END = 255 };

struct VirtualControls {
    struct libevdev_uinput *pads[PLAYERS], *keyboard;
    Buttons held[PLAYERS];
    bool keys[KEYS];
};

// Those of an Xbox 360 pad, which SDL takes for a game controller with no mapping.
static const struct {
    unsigned code;
    Buttons control;
} buttons[] = {
    {BTN_A, BUTTON_A},  {BTN_B, BUTTON_B},  {BTN_X, BUTTON_C},         {BTN_Y, BUTTON_D},
    {BTN_TL, BUTTON_E}, {BTN_TR, BUTTON_F}, {BTN_SELECT, BUTTON_COIN}, {BTN_START, BUTTON_START},
    {BTN_MODE, 0},      {BTN_THUMBL, 0},    {BTN_THUMBR, 0},
};

static const struct {
    unsigned code;
    int low, high;
    Buttons lower, raise;
} axes[] = {
    {ABS_X, -STICK_END, STICK_END, BUTTON_LEFT, BUTTON_RIGHT},
    {ABS_Y, -STICK_END, STICK_END, BUTTON_UP, BUTTON_DOWN},
    {ABS_Z, 0, TRIGGER_END, 0, BUTTON_G},
    {ABS_RX, -STICK_END, STICK_END, 0, 0},
    {ABS_RY, -STICK_END, STICK_END, 0, 0},
    {ABS_RZ, 0, TRIGGER_END, 0, BUTTON_H},
    {ABS_HAT0X, -1, 1, BUTTON_LEFT, BUTTON_RIGHT},
    {ABS_HAT0Y, -1, 1, BUTTON_UP, BUTTON_DOWN},
};

int virtual_key_code(Keystroke stroke)
{
    static const int named[] = {KEY_UP,      KEY_DOWN,      KEY_LEFT,   KEY_RIGHT,    KEY_ENTER,
                                KEY_TAB,     KEY_BACKSPACE, KEY_ESC,    KEY_INSERT,   KEY_DELETE,
                                KEY_HOME,    KEY_END,       KEY_PAGEUP, KEY_PAGEDOWN, KEY_LEFTCTRL,
                                KEY_LEFTALT, KEY_LEFTSHIFT, KEY_F1,     KEY_F2,       KEY_F3,
                                KEY_F4,      KEY_F5,        KEY_F6,     KEY_F7,       KEY_F8,
                                KEY_F9,      KEY_F10,       KEY_F11,    KEY_F12};
    // By code, from KEY_1 to KEY_SPACE.
    static const char layout[] = "1234567890-=\t\tqwertyuiop[]\t\tasdfghjkl;'`\t\\zxcvbnm,./\t*\t ";
    if (stroke >= FIRST_NAMED_STROKE)
        return named[stroke - FIRST_NAMED_STROKE];
    const char *found =
        stroke >= ' ' && stroke <= '~' ? strchr(layout, tolower((int)stroke)) : NULL;
    return found ? KEY_1 + (int)(found - layout) : 0;
}

// The udev rule, RetroArch's file and our own panel profile all go by the name.
static struct libevdev_uinput *create(struct libevdev *description, const char *name)
{
    struct libevdev_uinput *device = NULL;
    libevdev_set_name(description, name);
    libevdev_set_id_bustype(description, BUS_VIRTUAL);
    int error =
        -libevdev_uinput_create_from_device(description, LIBEVDEV_UINPUT_OPEN_MANAGED, &device);
    libevdev_free(description);
    errno = error;
    return device;
}

static struct libevdev_uinput *create_pad(void)
{
    struct libevdev *pad = libevdev_new();
    for (int i = 0; i < COUNT(buttons); i++)
        libevdev_enable_event_code(pad, EV_KEY, buttons[i].code, NULL);
    for (int i = 0; i < COUNT(axes); i++)
        libevdev_enable_event_code(
            pad, EV_ABS, axes[i].code,
            &(struct input_absinfo){.minimum = axes[i].low, .maximum = axes[i].high});
    return create(pad, "Cellcade virtual pad");
}

static struct libevdev_uinput *create_keyboard(void)
{
    struct libevdev *keyboard = libevdev_new();
    for (unsigned code = KEY_ESC; code < KEYS; code++)
        if (code <= LAST_PLAIN_KEY || code >= KEY_HOME)
            libevdev_enable_event_code(keyboard, EV_KEY, code, NULL);
    return create(keyboard, "Cellcade virtual keyboard");
}

// RetroArch orders pads by their paths as text, in which input100 comes before input99.
static bool are_in_order(struct libevdev_uinput *const pads[PLAYERS])
{
    const char *first = libevdev_uinput_get_syspath(pads[0]),
               *second = libevdev_uinput_get_syspath(pads[1]);
    return !first || !second || strcmp(first, second) < 0;
}

VirtualControls *virtual_open(bool with_keyboard)
{
    VirtualControls *controls = allocate(1, sizeof *controls);
    struct libevdev_uinput **pads = controls->pads;
    bool made = (pads[0] = create_pad()) && (pads[1] = create_pad());
    if (made && !are_in_order(pads)) {
        for (int player = 0; player < PLAYERS; player++)
            libevdev_uinput_destroy(pads[player]);
        pads[1] = NULL;
        made = (pads[0] = create_pad()) && (pads[1] = create_pad());
    }
    if (made && (!with_keyboard || (controls->keyboard = create_keyboard())))
        return controls;
    int error = errno;
    virtual_close(controls);
    errno = error;
    return NULL;
}

void virtual_close(VirtualControls *controls)
{
    if (!controls)
        return;
    for (int player = 0; player < PLAYERS; player++)
        libevdev_uinput_destroy(controls->pads[player]);
    libevdev_uinput_destroy(controls->keyboard);
    free(controls);
}

static bool is_ready(struct libevdev_uinput *device)
{
    const char *node = device ? libevdev_uinput_get_devnode(device) : NULL;
    return !node || hotplug_has_set_up(node);
}

bool virtual_is_ready(const VirtualControls *controls)
{
    return is_ready(controls->pads[0]) && is_ready(controls->pads[1]) &&
           is_ready(controls->keyboard);
}

// The kernel drops whatever has not changed.
static void hold_pad(const struct libevdev_uinput *pad, Buttons held)
{
    for (int i = 0; i < COUNT(buttons); i++)
        libevdev_uinput_write_event(pad, EV_KEY, buttons[i].code, !!(held & buttons[i].control));
    for (int i = 0; i < COUNT(axes); i++)
        libevdev_uinput_write_event(pad, EV_ABS, axes[i].code,
                                    (held & axes[i].lower ? axes[i].low : 0) +
                                        (held & axes[i].raise ? axes[i].high : 0));
    libevdev_uinput_write_event(pad, EV_SYN, SYN_REPORT, 0);
}

static void hold_keys(VirtualControls *controls, const bool keys[KEYS])
{
    for (unsigned code = KEY_ESC; code < KEYS; code++) {
        if (keys[code] == controls->keys[code])
            continue;
        controls->keys[code] = keys[code];
        libevdev_uinput_write_event(controls->keyboard, EV_KEY, code, keys[code]);
        libevdev_uinput_write_event(controls->keyboard, EV_SYN, SYN_REPORT, 0);
    }
}

void virtual_hold(VirtualControls *controls, const Program *program, const Buttons held[PLAYERS],
                  bool may_type)
{
    bool keys[KEYS] = {0};
    for (int player = 0; player < PLAYERS; player++) {
        if (held[player] != controls->held[player])
            hold_pad(controls->pads[player], held[player]);
        controls->held[player] = held[player];
        for (Control control = 0; control < CONTROL_COUNT && may_type; control++)
            keys[virtual_key_code(program_key(program, player, control))] |=
                held[player] >> control & 1;
    }
    if (controls->keyboard)
        hold_keys(controls, keys);
}
