#include "shell/input.h"

#include <string.h>

#include "base/maths.h"
#include "base/text.h"

enum { REPEAT_DELAY = 22, REPEAT_INTERVAL = 6 };

static bool take_press(ShellInput *input, Press press)
{
    Pad *pad = &input->pads[press.player];
    if (press.down == !!(pad->held >> press.control & 1))
        return false;
    pad_apply(pad, press.control, press.down);
    input->idle = 0;
    return true;
}

static void take_switch(ShellInput *input, const RawPress *raw)
{
    input->switches_held = max(0, input->switches_held + (raw->down ? 1 : -1));
    if (!raw->down)
        return;
    memmove(input->switch_log + 1, input->switch_log, (SWITCH_LOG_LENGTH - 1) * sizeof *raw);
    input->switch_log[0] = *raw;
}

bool input_take(ShellInput *input, const InputEvent *event)
{
    switch (event->kind) {
    case INPUT_PRESS:
        return take_press(input, event->press);
    case INPUT_SWITCH:
        take_switch(input, &event->raw);
        break;
    case INPUT_CONDITION:
        input->conditions[event->condition] = event->holds;
        if (event->condition < CONDITION_UNPLUGGED + PLAYERS)
            input->interrupted[event->condition - CONDITION_UNPLUGGED] |= event->holds;
        break;
    case INPUT_FACT:
        text_copy(input->facts[event->fact], FACT_SIZE, event->text);
        break;
    case INPUT_INTERRUPTION:
        input->interrupted[0] = input->interrupted[1] = true;
        break;
    }
    return true;
}

void input_begin_tick(ShellInput *input)
{
    for (int player = 0; player < PLAYERS; player++) {
        const Pad *pad = &input->pads[player];
        int *ticks = &input->stick_ticks[player];
        *ticks = (pad->pressed | pad->released) & STICK_BUTTONS ? 0 : *ticks + 1;
        input->repeats[player] = pad->pressed & STICK_BUTTONS;
        if (*ticks == REPEAT_DELAY) {
            *ticks -= REPEAT_INTERVAL;
            input->repeats[player] |= pad->held & STICK_BUTTONS;
        }
    }
}

void input_end_tick(ShellInput *input)
{
    input->idle = min(input->idle + 1, LONGEST_WAIT);
    for (int player = 0; player < PLAYERS; player++) {
        input->pads[player].pressed = input->pads[player].released = 0;
        input->interrupted[player] = false;
    }
}
