#include "platform/input/keymap.h"

#include "base/maths.h"

enum { COIN_BUTTON = 8, START_BUTTON = 9, MAX_BUTTONS = 32 }; // counted from 0

static void bind(Keymap *keymap, const Device *device, Source source, int player, Control control)
{
    source = device_source(device, source);
    if (source == NO_SOURCE)
        return;
    Target *target = &keymap->of[source];
    if (control >= CONTROL_D && target->control == CONTROL_C && target->player == player)
        target->extra = (uint8_t)control;
    else
        *target = (Target){.mapped = true, .player = (uint8_t)player, .control = (uint8_t)control};
}

static Target only_extra(Target target)
{
    return (Target){target.extra != 0, target.shared, .player = target.player,
                    .control = target.extra};
}

static void add_profile(Keymap *keymap, const Device *device, const Profile *profile,
                        int first_player)
{
    for (int player = 0; player < profile->players; player++) {
        for (Control control = 0; control < CONTROL_COUNT; control++) {
            const Binding *binding = &profile->bindings.controls[player][control];
            for (int i = 0; i < binding->count; i++)
                bind(keymap, device, binding->sources[i], (first_player + player) % PLAYERS,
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
        bind(keymap, device, axis_source(vertical ? ABS_Y : ABS_X, positive), player, way);
        bind(keymap, device, axis_source(vertical ? ABS_HAT0Y : ABS_HAT0X, positive), player, way);
        bind(keymap, device, BTN_DPAD_UP + (int)way, player, way);
        bind(keymap, device, arrows[way], player, way);
        if (cross_on_spares)
            bind(keymap, device, spares[way], player, way);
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
        {BTN_WEST, CONTROL_D},      {BTN_TL, CONTROL_E},      {BTN_TR, CONTROL_F},
        {BTN_TL2, CONTROL_G},       {BTN_TR2, CONTROL_H},
    };
    for (int i = 0; i < COUNT(names); i++)
        bind(keymap, device, names[i].source, player, names[i].control);
    if (device->has[BTN_MODE] && !device->has[BTN_TL2] && device->has[axis_source(ABS_RX, true)]) {
        bind(keymap, device, axis_source(ABS_Z, true), player, CONTROL_G); // an Xbox pad's triggers
        bind(keymap, device, axis_source(ABS_RZ, true), player, CONTROL_H);
    }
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
    for (int i = 0; i < min(count, COIN_BUTTON); i++)
        bind(keymap, device, buttons[i], player,
             (Control)(i < 3 ? CONTROL_A + i : CONTROL_D + i - 3));
    if (count >= 3)
        bind(keymap, device, buttons[min(count - 1, START_BUTTON)], player, CONTROL_START);
    if (count >= 4)
        bind(keymap, device, buttons[min(count - 2, COIN_BUTTON)], player, CONTROL_COIN);
}

static void guess_stick(Keymap *keymap, const Device *device, int player)
{
    // With 15 buttons from BTN_SOUTH, a pad is made for Android, and their names are right. With
    // more it may be that or an encoder, so it gets both starts.
    bool is_android = device->has[BTN_THUMBR] && !device->has[BTN_THUMBR + 1];
    guess_directions(keymap, device, player);
    guess_named_buttons(keymap, device, player);
    if (device->has[BTN_MODE] && !device->has[BTN_START] && device->has[KEY_NEXT]) {
        bind(keymap, device, KEY_NEXT, player, CONTROL_START); // a Wii pad's plus and minus
        bind(keymap, device, KEY_PREVIOUS, player, CONTROL_COIN);
    } else if (device_numbers_buttons(device) && (!is_android || device->has[BTN_TRIGGER])) {
        guess_numbered_buttons(keymap, device, player);
    }
}

Keymap keymap_guess(const Device *device, const Profile *keys, int player)
{
    Keymap keymap = {0};
    DeviceKind kind = device_kind(device);
    if (kind == DEVICE_KEYS || device_has_keyboard(device)) {
        if (!device->has[KEY_MUTE]) // the axes beside media keys are phantoms
            guess_directions(&keymap, device, player);
        guess_named_buttons(&keymap, device, player);
        add_profile(&keymap, device, keys, player);
    }
    if (kind == DEVICE_STICK)
        guess_stick(&keymap, device, player);
    for (Source source = BTN_MISC; source < SOURCE_COUNT; source++)
        keymap.of[source].spare = keymap.of[source].control >= CONTROL_D;
    return keymap;
}

Keymap keymap_of_profile(const Device *device, const Profile *profile, const Keymap *guess,
                         int first_player)
{
    Keymap keymap = {0};
    add_profile(&keymap, device, profile, first_player);
    Buttons covered[PLAYERS] = {keymap_controls(&keymap, 0), keymap_controls(&keymap, 1)};
    for (Source source = 0; source < SOURCE_COUNT; source++) {
        Target target = guess->of[source];
        if (target.extra && covered[target.player] & BUTTON_C)
            target = only_extra(target);
        int place = wrap(target.player - first_player, PLAYERS);
        const Binding *binding = &profile->bindings.controls[place][target.control];
        bool refused = binding->given && binding->count == 0;
        // Boards declare both axes and a hat, and a switch on them chooses which is live.
        bool wanted = !(covered[target.player] >> target.control & 1) ||
                      (target.control <= CONTROL_RIGHT && source >= BTN_MISC);
        if (!keymap.of[source].mapped && place < profile->players && wanted && !refused)
            keymap.of[source] = target;
    }
    return keymap;
}

void keymap_share(Keymap *keymap)
{
    for (Target *target = keymap->of; target < keymap->of + SOURCE_COUNT; target++)
        target->shared =
            target->mapped && target->control != CONTROL_START && target->control != CONTROL_COIN;
}

void keymap_override(Keymap *keymap, const Device *device, int player, Control control,
                     const Binding *binding, bool replacing)
{
    bool applies = binding->given && binding->count == 0 && device_kind(device) != DEVICE_KEYBOARD;
    for (int i = 0; i < binding->count; i++)
        applies |= device_source(device, binding->sources[i]) != NO_SOURCE;
    for (Target *target = keymap->of; target < keymap->of + SOURCE_COUNT && applies && replacing;
         target++) {
        if (target->player == player && target->extra == control)
            target->extra = 0;
        if (target->player == player && target->control == control)
            *target = only_extra(*target);
    }
    for (int i = 0; i < binding->count; i++)
        bind(keymap, device, binding->sources[i], player, control);
}

Buttons keymap_controls(const Keymap *keymap, int player)
{
    Buttons controls = 0;
    for (const Target *target = keymap->of; target < keymap->of + SOURCE_COUNT; target++)
        if (target->mapped && target->player == player)
            controls |= 1U << target->control | (1U << target->extra & EXTRA_BUTTONS);
    return controls;
}
