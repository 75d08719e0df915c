#include "app/meter.h"

#include <stdio.h>
#include <string.h>

#include "base/log.h"

// A press that no frame follows within this time changed nothing on a still screen.
#define FORGET_PRESS (SECOND / 4)

void meter_note_press(Meter *meter, Nanoseconds time)
{
    if (!meter->press || time - meter->press > FORGET_PRESS)
        meter->press = time;
}

void meter_note_sent(Meter *meter, Nanoseconds woken_for, Nanoseconds cost, Nanoseconds aimed_at)
{
    meter->woken_for = woken_for;
    meter->trial.total_cost += cost;
    meter->trial.worst_cost = later(meter->trial.worst_cost, cost);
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
    if (meter->aimed_at) {
        meter->trial.frames++;
        meter->trial.missed += missed;
        meter->trial.total_wait += time - meter->woken_for;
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

void meter_zero_trial(Meter *meter)
{
    memset(&meter->trial, 0, sizeof meter->trial);
}

static int microseconds(Nanoseconds time)
{
    return (int)earlier(later(0, time) / 1000, INT32_MAX);
}

// A press waits half a frame, on average, for the controls to be read.
Speed meter_read_trial(const Meter *meter, Nanoseconds period)
{
    int64_t frames = later(1, meter->trial.frames);
    return (Speed){(int)meter->trial.frames, (int)meter->trial.missed,
                   microseconds(meter->trial.total_cost / frames),
                   microseconds(meter->trial.worst_cost),
                   .latency_us = microseconds(period / 2 + meter->trial.total_wait / frames)};
}
