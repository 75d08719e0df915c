// Measures frames: what they cost, how many miss their blank, and how soon a press shows.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "engine/speed.h"
#include "platform/system/clock.h"

#define LATENCY_STEP (MILLISECOND / 10)

enum { LATENCY_STEPS = 1000 };

// A zeroed meter is ready.
typedef struct {
    Nanoseconds press;                     // the earliest that no frame has shown yet; 0 for none
    Nanoseconds press_in_flight, aimed_at; // of the frame on its way; aimed_at is 0 for none
    Nanoseconds cost;                      // a running mean
    unsigned frames, missed, presses;
    unsigned latencies[LATENCY_STEPS]; // how many presses took each time
    Nanoseconds woken_for;             // the frame on its way
    struct {
        int64_t frames, missed;
        Nanoseconds total_cost, worst_cost, total_wait; // the last from waking to being shown
    } trial;                                            // since the speed test began
} Meter;

void meter_note_press(Meter *meter, Nanoseconds time);
void meter_note_sent(Meter *meter, Nanoseconds woken_for, Nanoseconds cost, Nanoseconds aimed_at);
// True if the frame was more than `tolerance` later than it was aimed at.
bool meter_note_shown(Meter *meter, Nanoseconds time, Nanoseconds tolerance);
void meter_describe(const Meter *meter, char *out, size_t size);
void meter_log(const Meter *meter);
void meter_zero_trial(Meter *meter);
Speed meter_read_trial(const Meter *meter, Nanoseconds period); // but for the boot and the pixels
