#include "app/meter.h"

#include <stdio.h>

#include "base/log.h"

// A press that no frame follows within this time changed nothing on a still screen.
#define FORGET_PRESS (SECOND / 4)

void meter_note_press(Meter *meter, Nanoseconds time)
{
    if (!meter->press || time - meter->press > FORGET_PRESS)
        meter->press = time;
}

void meter_note_sent(Meter *meter, Nanoseconds cost, Nanoseconds aimed_at)
{
    meter->cost += (cost - meter->cost) / (meter->frames++ == 0 ? 1 : 32);
    meter->aimed_at = aimed_at;
    meter->press_in_flight = aimed_at - meter->press <= FORGET_PRESS ? meter->press : 0;
    meter->press = 0;
}

bool meter_note_shown(Meter *meter, Nanoseconds time, Nanoseconds tolerance)
{
    bool missed = meter->aimed_at && time > meter->aimed_at + tolerance;
    if (meter->press_in_flight) {
        Nanoseconds steps = later(0, time - meter->press_in_flight) / LATENCY_STEP;
        meter->latencies[earlier(steps, LATENCY_STEPS - 1)]++;
        meter->presses++;
    }
    meter->missed += missed;
    meter->aimed_at = meter->press_in_flight = 0;
    return missed;
}

static double milliseconds(Nanoseconds time)
{
    return (double)time / MILLISECOND;
}

static Nanoseconds median_latency(const Meter *meter)
{
    Nanoseconds steps = 0;
    for (unsigned counted = 0; 2 * counted < meter->presses; steps++)
        counted += meter->latencies[steps];
    return steps * LATENCY_STEP;
}

void meter_describe(const Meter *meter, char *out, size_t size)
{
    snprintf(out, size, " frame %.2f ms   missed %u of %u   latency %.1f ms ",
             milliseconds(meter->cost), meter->missed, meter->frames,
             milliseconds(median_latency(meter)));
}

void meter_log(const Meter *meter)
{
    log_message("frames=%u missed=%u frame_ms=%.2f presses=%u median_latency_ms=%.1f",
                meter->frames, meter->missed, milliseconds(meter->cost), meter->presses,
                milliseconds(median_latency(meter)));
}
