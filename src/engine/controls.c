#include "engine/controls.h"

#include <stddef.h>

#include "ui/messages.h"

const char *const control_names[CONTROL_COUNT + 1] = {
    N_("up"),   N_("down"),    N_("left"), N_("right"), "a", "b", "c", N_("start"), N_("coin"),
    N_("back"), N_("service"), "d",        "e",         "f", "g", "h", NULL,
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
