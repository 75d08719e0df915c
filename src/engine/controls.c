#include "engine/controls.h"

#include <stddef.h>

const char *const control_names[CONTROL_COUNT + 1] = {
    "up", "down", "left", "right", "a", "b", "c", "start", "coin", "back", "service", NULL,
};

void pad_apply(Pad *pad, Control control, bool down)
{
    Buttons button = 1U << control;
    if (down == !!(pad->held & button))
        return;
    pad->held ^= button;
    if (down)
        pad->pressed |= button;
    else
        pad->released |= button;
}

Pad pad_after(Pad pad, Buttons held)
{
    return (Pad){.held = held, .pressed = held & ~pad.held, .released = pad.held & ~held};
}
