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

static void read_drops(Gesture *gesture, Pad pad, Intent *intent)
{
    Buttons touched = pad.held | pad.pressed;
    if (pad.pressed & BUTTON_DOWN)
        gesture->down_is_fresh = true;
    if (touched & SIDEWAYS) {
        gesture->drop_wait = 0;
        return;
    }
    intent->soft_drop = gesture->down_is_fresh && touched & BUTTON_DOWN;
    if (pad.pressed & BUTTON_UP)
        gesture->drop_wait = DROP_GUARD_TICKS + 1;
    if (gesture->drop_wait > 0) {
        gesture->drop_wait = pad.held & BUTTON_UP ? gesture->drop_wait - 1 : 0;
        intent->hard_drop = gesture->drop_wait == 0;
    }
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
    gesture->drop_wait = 0;
    gesture->down_is_fresh = false;
}
