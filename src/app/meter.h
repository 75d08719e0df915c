// Measures frames: what they cost, how many miss their blank, and how soon a press shows.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "platform/system/clock.h"

// A zeroed meter is ready.
typedef struct {
    Nanoseconds press;                     // the earliest that no frame has shown yet; 0 for none
    Nanoseconds press_in_flight, aimed_at; // of the frame on its way; aimed_at is 0 for none
    Nanoseconds cost, latency;             // running means
    unsigned frames, missed;
} Meter;

void meter_note_press(Meter *meter, Nanoseconds time);
void meter_note_sent(Meter *meter, Nanoseconds cost, Nanoseconds aimed_at);
// True if the frame was more than `tolerance` later than it was aimed at.
bool meter_note_shown(Meter *meter, Nanoseconds time, Nanoseconds tolerance);
void meter_describe(const Meter *meter, char *out, size_t size);
