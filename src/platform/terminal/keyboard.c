#include "platform/terminal/keyboard.h"

#include <signal.h>

#include "base/maths.h"

// Key repeat comes at least 15 times a second; nobody taps that fast.
enum { REPEAT_TICKS = 4, REPEAT_HOLD_TICKS = 7, ESCAPE_WAIT_TICKS = 3 };

void keyboard_configure(TerminalKeyboard *keyboard, const Profiles *profiles,
                        const InputSettings *settings)
{
    Device device = {.name = "terminal"};
    for (Source key = KEY_ESC; key < TERMINAL_KEYS; key++)
        device.has[key] = true;

    // Bindings meant for a panel only add to these keys, since some cannot be typed here.
    keyboard->keymap = keymap_guess(&device, &profiles->keyboard, 0);
    keymap_share(&keyboard->keymap);
    for (int player = 0; player < PLAYERS; player++)
        for (Control control = 0; control < CONTROL_COUNT; control++)
            keymap_override(&keyboard->keymap, &device, player, control,
                            &settings->bindings.controls[player][control], false);
}

static void set_key(TerminalKeyboard *keyboard, int code, bool down)
{
    HeldKey *key = &keyboard->keys[code];
    if (key->down == down)
        return;
    *key = (HeldKey){.down = down, .target = down ? keyboard->keymap.of[code] : key->target};
    if (key->target.mapped)
        keyboard->listener.control(keyboard->listener.context, key->target, down, clock_now());
}

static bool is_direction(Target target)
{
    return target.control <= CONTROL_RIGHT;
}

// Any keystroke ends the repeat of the key before, so a button keeps a held direction going,
// and a direction lets go of its opposite.
static void adjust_directions(TerminalKeyboard *keyboard, Target struck, int ticks)
{
    for (int code = 0; code < TERMINAL_KEYS; code++) {
        HeldKey *key = &keyboard->keys[code];
        if (!key->down || !is_direction(key->target) || key->target.player != struck.player)
            continue;
        if (is_direction(struck) && key->target.control == (struck.control ^ 1))
            set_key(keyboard, code, false);
        else if (!is_direction(struck) && key->target.control >= CONTROL_LEFT &&
                 key->ticks_left > 1)
            key->ticks_left = max(key->ticks_left, ticks);
    }
}

static void strike(TerminalKeyboard *keyboard, int code)
{
    HeldKey *key = &keyboard->keys[code];
    Target target = keyboard->keymap.of[code];
    if (!target.mapped)
        return;
    int ticks = keyboard->keystroke_ticks ? keyboard->keystroke_ticks[target.control] : 0;
    bool repeating = key->down && ticks > 0 && key->age <= REPEAT_TICKS;
    adjust_directions(keyboard, target, ticks);
    bool runs_on = ticks > 0 && (target.control == CONTROL_LEFT || target.control == CONTROL_RIGHT);
    if (!repeating && !runs_on) // a second tap is a second press
        set_key(keyboard, code, false);
    set_key(keyboard, code, true);
    key->ticks_left = repeating ? REPEAT_HOLD_TICKS : max(1, ticks);
    key->age = 0;
}

void keyboard_release_all(TerminalKeyboard *keyboard)
{
    for (int code = 0; code < TERMINAL_KEYS; code++)
        set_key(keyboard, code, false);
}

static void obey(TerminalKeyboard *keyboard, Typed typed)
{
    if (typed.kind == TYPED_STROKE)
        strike(keyboard, typed.key);
    else if (typed.kind == TYPED_DOWN || typed.kind == TYPED_UP)
        set_key(keyboard, typed.key, typed.kind == TYPED_DOWN);
    else if (typed.kind == TYPED_FOCUS_LOST)
        keyboard_release_all(keyboard);
    else if (typed.kind != TYPED_NOTHING)
        raise(typed.kind == TYPED_INTERRUPT ? SIGINT : SIGTSTP);
}

void keyboard_feed(TerminalKeyboard *keyboard, const uint8_t *bytes, size_t count)
{
    keyboard->quiet_ticks = 0;
    for (size_t i = 0; i < count; i++)
        obey(keyboard, key_decoder_feed(&keyboard->decoder, bytes[i]));
}

void keyboard_tick(TerminalKeyboard *keyboard)
{
    for (int code = 0; code < TERMINAL_KEYS; code++) {
        HeldKey *key = &keyboard->keys[code];
        if (key->ticks_left == 0)
            continue;
        key->age++;
        if (--key->ticks_left == 0)
            set_key(keyboard, code, false);
    }
    if (keyboard->decoder.length > 0 && ++keyboard->quiet_ticks >= ESCAPE_WAIT_TICKS)
        obey(keyboard, key_decoder_flush(&keyboard->decoder));
}
