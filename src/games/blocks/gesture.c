#include "games/blocks/gesture.h"

enum { SIDEWAYS = BUTTON_LEFT | BUTTON_RIGHT, CHORD = BUTTON_A | BUTTON_B };

// The newer direction wins. When it is let go, one that is still held takes over.
static void read_shift(Gesture *gesture, const Rules *rules, Pad pad, Intent *intent)
{
    int pressed = buttons_x(pad.pressed);
    bool still_held = pad.held & (gesture->direction < 0 ? BUTTON_LEFT : BUTTON_RIGHT);
    if (pressed != 0 || gesture->direction == 0 || !still_held) {
        gesture->direction = pressed != 0 ? pressed : buttons_x(pad.held);
        gesture->shift_wait = rules->shift_delay;
        intent->shift = pressed;
        intent->tapped = pressed != 0;
    } else if (--gesture->shift_wait <= 0) {
        gesture->shift_wait = rules->shift_repeat;
        intent->shift = gesture->direction * (rules->shift_repeat == 0 ? WELL_COLS : 1);
    }
}

static bool guard_passes(Guard *guard, Pad pad, Buttons button)
{
    if (pad.pressed & button)
        *guard = (Guard){.wait = DROP_GUARD_TICKS + 1};
    if (guard->wait == 0)
        return false;
    if ((pad.held | pad.pressed) & SIDEWAYS)
        *guard = (Guard){ROLL_GUARD_TICKS + 1, true};
    if (pad.held & button)
        return --guard->wait == 0;
    guard->wait = 0;
    return !guard->was_diagonal;
}

static void read_drops(Gesture *gesture, Pad pad, Intent *intent)
{
    intent->hard_drop = guard_passes(&gesture->up, pad, BUTTON_UP);
    intent->nudge = guard_passes(&gesture->down, pad, BUTTON_DOWN);
    gesture->lowering = intent->nudge || (gesture->lowering && pad.held & BUTTON_DOWN);
    intent->soft_drop = gesture->lowering && !(pad.held & SIDEWAYS);
}

// The chord's first button turns the piece at once. That does no harm, as holding undoes it.
static void read_buttons(Gesture *gesture, Pad pad, Intent *intent)
{
    Buttons pressed = pad.pressed & CHORD;
    bool chord =
        pressed == CHORD || (pressed && gesture->chord_left > 0 && pad.held & CHORD & ~pressed);
    gesture->chord_left = pressed && !chord ? CHORD_TICKS : max(0, gesture->chord_left - 1);
    intent->turn = (pressed & BUTTON_A ? CLOCKWISE : 0) + (pressed & BUTTON_B ? ANTICLOCKWISE : 0);
    intent->hold = chord || pad.pressed & BUTTON_C;
}

Intent gesture_read(Gesture *gesture, const Rules *rules, Pad pad)
{
    Intent intent = {0};
    read_shift(gesture, rules, pad, &intent);
    read_drops(gesture, pad, &intent);
    read_buttons(gesture, pad, &intent);
    intent.hard_drop &= rules->modern;
    return intent;
}

void gesture_forget_drops(Gesture *gesture)
{
    gesture->up = gesture->down = (Guard){0};
    gesture->lowering = false;
}
