#include "app/pacer.h"

#include <stdlib.h>

#include "engine/controls.h"

#define TICK (SECOND / TICKS_PER_SECOND)
#define LEAST_SLACK (MILLISECOND * 3 / 2)

// After a longer stall the game takes up where it was, instead of rushing on unseen.
enum { MOST_TICKS_AT_ONCE = 15 };

Pacer pacer_start(Nanoseconds now)
{
    return (Pacer){.period = TICK, .due = now, .cost = TICK / 4, .slack = LEAST_SLACK};
}

void pacer_follow(Pacer *pacer, Nanoseconds period, Nanoseconds blank)
{
    pacer->locked = blank > 0 && llabs(period - TICK) <= TICK / 200;
    pacer->period = pacer->locked ? period : TICK;
    if (!pacer->locked)
        return;
    Nanoseconds past_blank = ((pacer->due - blank) % period + period) % period;
    pacer->due += past_blank < period / 2 ? -past_blank : period - past_blank;
}

Nanoseconds pacer_wake_time(const Pacer *pacer)
{
    // Waking before the blank ahead would find that frame still waiting to be shown.
    Nanoseconds longest = pacer->period - MILLISECOND;
    if (!pacer->locked)
        return pacer->due;
    return pacer->due - (pacer->early
                             ? longest
                             : earlier(pacer->cost + pacer->slack + pacer->latch_lead, longest));
}

int pacer_take_ticks(Pacer *pacer, Nanoseconds now)
{
    Nanoseconds late = now - pacer_wake_time(pacer);
    if (late < 0)
        return 0;
    int64_t ticks = late / pacer->period + 1;
    pacer->due += ticks * pacer->period;
    return ticks > MOST_TICKS_AT_ONCE ? 1 : (int)ticks;
}

// The estimate rises quickly and falls over about a second.
void pacer_note_frame(Pacer *pacer, Nanoseconds cost)
{
    cost = earlier(cost, pacer->period);
    pacer->cost += (cost - pacer->cost) / (cost > pacer->cost ? 3 : 48);
    pacer->slack -= (pacer->slack - LEAST_SLACK) / 256;
}

void pacer_note_miss(Pacer *pacer)
{
    pacer->slack = earlier(pacer->slack + MILLISECOND / 2, pacer->period / 2);
}
