// What the speed test measured. It reaches the shell as a fact.
#pragma once

#include "base/text.h"

typedef struct {
    int frames, missed;
    int mean_us, worst_us; // of a frame, from waking to flipping
    int latency_us;        // of a press at a random moment, on average
    int boot_ms;           // from the kernel's start to the first menu; 0 if unknown
    int pixels;            // of the screen
} Speed;

const char *speed_print(const Speed *speed, char out[FORMAT_SIZE]); // as "frames=1800 missed=0 ..."
bool speed_parse(const char *text, Speed *speed);
