#include "app/meter.h"

#include <stdio.h>

static void average(Nanoseconds *mean, Nanoseconds sample, int weight)
{
    *mean = *mean ? *mean + (sample - *mean) / weight : sample;
}

void meter_note_press(Meter *meter, Nanoseconds time)
{
    // A press that changed nothing on a still screen is not waiting to be shown.
    if (!meter->press || time - meter->press > SECOND / 4)
        meter->press = time;
}

void meter_note_sent(Meter *meter, Nanoseconds cost, Nanoseconds aimed_at)
{
    average(&meter->cost, cost, 32);
    meter->frames++;
    meter->aimed_at = aimed_at;
    meter->press_in_flight = aimed_at - meter->press <= SECOND / 4 ? meter->press : 0;
    meter->press = 0;
}

bool meter_note_shown(Meter *meter, Nanoseconds time, Nanoseconds tolerance)
{
    bool missed = meter->aimed_at && time > meter->aimed_at + tolerance;
    if (meter->press_in_flight)
        average(&meter->latency, time - meter->press_in_flight, 8);
    meter->missed += missed;
    meter->aimed_at = meter->press_in_flight = 0;
    return missed;
}

void meter_describe(const Meter *meter, char *out, size_t size)
{
    snprintf(out, size, " frame %.2f ms   missed %u of %u   latency %.1f ms ",
             (double)meter->cost / MILLISECOND, meter->missed, meter->frames,
             (double)meter->latency / MILLISECOND);
}
