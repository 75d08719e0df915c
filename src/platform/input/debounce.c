#include "platform/input/debounce.h"

bool debounce_settle(Debounce *debounce, Nanoseconds now)
{
    if (debounce->down == debounce->raw || now < debounce->still_at)
        return false;
    debounce->down = debounce->raw;
    return true;
}

bool debounce_edge(Debounce *debounce, bool raw, Nanoseconds time, Nanoseconds window,
                   bool slow_release)
{
    if (raw == debounce->raw)
        return false;
    // A slow release has itself waited for stillness, so the next press needs no more.
    bool was_still = time >= debounce->still_at || (slow_release && !debounce->down);
    debounce->raw = raw;
    debounce->still_at = time + window;
    if (!was_still || raw == debounce->down || (slow_release && !raw))
        return false;
    debounce->down = raw;
    return true;
}
