#include "platform/input/switches.h"

#include "base/text.h"

static void announce(Switches *switches, Switch *one, Nanoseconds time)
{
    const Panel *panel = switches->panel;
    const InputListener *listener = switches->listener;
    bool down = one->debounce.down;
    if (down)
        one->target = panel->keymap.of[one->source];
    switches->pressed |= down && one->target.mapped;
    if (one->target.mapped)
        listener->control(listener->context, one->target, down, time);
    if (!listener->raw)
        return;

    RawPress press = {.device = panel->device.order,
                      .down = down,
                      .is_axis = source_is_axis(one->source),
                      .mapped = target_is_known(one->target)};
    text_copy(press.device_name, sizeof press.device_name, panel->device.name);
    text_copy(press.selector, sizeof press.selector, panel->selector);
    source_name(one->source, press.name, sizeof press.name);
    listener->raw(listener->context, &press);
}

void switches_settle(Switches *switches, Nanoseconds now)
{
    int kept = 0;
    for (Switch *one = switches->live; one < switches->live + switches->count; one++) {
        if (debounce_settle(&one->debounce, now))
            announce(switches, one, one->debounce.still_at);
        if (one->debounce.down || now < one->debounce.still_at)
            switches->live[kept++] = *one;
    }
    switches->count = kept;
}

void switches_edge(Switches *switches, Source source, bool on, Nanoseconds time)
{
    if (!switches->panel->device.has[source])
        return;
    switches_settle(switches, time);
    Switch *one = switches->live;
    while (one < switches->live + switches->count && one->source != source)
        one++;
    if (one == switches->live + MAX_LIVE_SWITCHES)
        return;
    if (one == switches->live + switches->count)
        switches->live[switches->count++] = (Switch){.source = source};

    Target target = switches->panel->keymap.of[source];
    if (debounce_edge(&one->debounce, on, time, switches->window,
                      target.mapped && target.control == CONTROL_COIN))
        announce(switches, one, time);
}

void switches_release_all(Switches *switches, Nanoseconds now)
{
    for (int i = 0; i < switches->count; i++) {
        switches->live[i].debounce.raw = false;
        switches->live[i].debounce.still_at = now;
    }
    switches_settle(switches, now);
}

Nanoseconds switches_deadline(const Switches *switches)
{
    Nanoseconds deadline = NEVER;
    for (const Switch *one = switches->live; one < switches->live + switches->count; one++)
        if (one->debounce.raw != one->debounce.down)
            deadline = earlier(deadline, one->debounce.still_at);
    return deadline;
}
