#include "platform/input/keymap.h"

#include "base/maths.h"

enum { COIN_BUTTON = 8, START_BUTTON = 9, MAX_BUTTONS = 32 }; // counted from 0

void keymap_bind(Keymap *keymap, const Device *device, Source source, int player, Control control)
{
    if (device->has[source])
        keymap->of[source] =
            (Target){.mapped = true, .player = (uint8_t)player, .control = (uint8_t)control};
}

void keymap_add_profile(Keymap *keymap, const Device *device, const Profile *profile,
                        int first_player)
{
    for (int player = 0; player < profile->players; player++) {
        for (Control control = 0; control < CONTROL_COUNT; control++) {
            const Binding *binding = &profile->bindings.controls[player][control];
            for (int i = 0; i < binding->count; i++)
                keymap_bind(keymap, device, binding->sources[i], (first_player + player) % PLAYERS,
                            control);
        }
    }
}

static void guess_directions(Keymap *keymap, const Device *device, int player)
{
    static const Source arrows[] = {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT};
    // The wireless Xbox 360 receiver has its cross on the first four spare buttons.
    static const Source spares[] = {BTN_TRIGGER_HAPPY3, BTN_TRIGGER_HAPPY4, BTN_TRIGGER_HAPPY1,
                                    BTN_TRIGGER_HAPPY2};
    bool cross_on_spares =
        device->has[BTN_MODE] && !device->has[BTN_C] && !device->has[BTN_DPAD_UP] &&
        device_count_sources(device, BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY4) == 4;

    for (Control way = CONTROL_UP; way <= CONTROL_RIGHT; way++) {
        bool vertical = way <= CONTROL_DOWN, positive = way == CONTROL_DOWN || way == CONTROL_RIGHT;
        keymap_bind(keymap, device, axis_source(vertical ? ABS_Y : ABS_X, positive), player, way);
        keymap_bind(keymap, device, axis_source(vertical ? ABS_HAT0Y : ABS_HAT0X, positive), player,
                    way);
        keymap_bind(keymap, device, BTN_DPAD_UP + (int)way, player, way);
        keymap_bind(keymap, device, arrows[way], player, way);
        if (cross_on_spares)
            keymap_bind(keymap, device, spares[way], player, way);
    }
}

static void guess_named_buttons(Keymap *keymap, const Device *device, int player)
{
    static const struct {
        Source source;
        Control control;
    } names[] = {
        {BTN_SOUTH, CONTROL_A},     {BTN_EAST, CONTROL_B},    {BTN_C, CONTROL_C},
        {BTN_NORTH, CONTROL_C},     {BTN_WEST, CONTROL_C},    {BTN_START, CONTROL_START},
        {BTN_SELECT, CONTROL_COIN}, {BTN_MODE, CONTROL_BACK}, {KEY_BACK, CONTROL_BACK},
    };
    for (int i = 0; i < COUNT(names); i++)
        keymap_bind(keymap, device, names[i].source, player, names[i].control);
}

// Buttons 9 and 10 are coin and start, or the last two where there are fewer.
static void guess_numbered_buttons(Keymap *keymap, const Device *device, int player)
{
    Source buttons[MAX_BUTTONS];
    int count = 0;
    for (Source source = BTN_0; source <= BTN_TRIGGER_HAPPY40 && count < MAX_BUTTONS; source++) {
        bool is_button = source <= BTN_9 || (source >= BTN_JOYSTICK && source < BTN_DIGI) ||
                         source >= BTN_TRIGGER_HAPPY1;
        if (is_button && device->has[source])
            buttons[count++] = source;
    }
    for (int i = 0; i < min(count, 3); i++)
        keymap_bind(keymap, device, buttons[i], player, (Control)(CONTROL_A + i));
    if (count >= 3)
        keymap_bind(keymap, device, buttons[min(count - 1, START_BUTTON)], player, CONTROL_START);
    if (count >= 4)
        keymap_bind(keymap, device, buttons[min(count - 2, COIN_BUTTON)], player, CONTROL_COIN);
}

void keymap_add_guess(Keymap *keymap, const Device *device, int player)
{
    // A generic HID pad just counts up from BTN_SOUTH, so its names mean nothing; it shows by
    // having BTN_C, which real pads skip. Those with all 15 do follow the names.
    bool counts_up = device->has[BTN_C] && !device->has[BTN_THUMBR] && device->bus != BUS_PARPORT;
    guess_directions(keymap, device, player);
    guess_named_buttons(keymap, device, player);
    if (!device->has[BTN_START] || device->has[BTN_TRIGGER] || counts_up)
        guess_numbered_buttons(keymap, device, player);
}

Keymap keymap_of_keys(const Device *device, const Profile *keyboard)
{
    Keymap keymap = {0};
    guess_directions(&keymap, device, 0);
    guess_named_buttons(&keymap, device, 0);
    keymap_add_profile(&keymap, device, keyboard, 0);
    if (device_kind(device) == DEVICE_KEYBOARD)
        for (Target *target = keymap.of; target < keymap.of + SOURCE_COUNT; target++)
            target->shared = target->mapped && target->control != CONTROL_START &&
                             target->control != CONTROL_COIN;
    return keymap;
}

void keymap_override(Keymap *keymap, const Device *device, int player, Control control,
                     const Binding *binding, bool replacing)
{
    bool applies = binding->given && binding->count == 0 && device_kind(device) != DEVICE_KEYBOARD;
    for (int i = 0; i < binding->count; i++)
        applies |= device->has[binding->sources[i]];
    for (Target *target = keymap->of; target < keymap->of + SOURCE_COUNT && applies && replacing;
         target++)
        if (target->player == player && target->control == control)
            *target = (Target){0};
    for (int i = 0; i < binding->count; i++)
        keymap_bind(keymap, device, binding->sources[i], player, control);
}

Buttons keymap_controls(const Keymap *keymap, int player)
{
    Buttons controls = 0;
    for (const Target *target = keymap->of; target < keymap->of + SOURCE_COUNT; target++)
        if (target->mapped && target->player == player)
            controls |= 1U << target->control;
    return controls;
}
