// Keeps the mixer connected to the best device that works, through cards coming and going.
// Any of these may block, so they belong to the sound thread.
#pragma once

#include "audio/mixer.h"
#include "platform/audio/cards.h"
#include "platform/audio/pcm.h"
#include "platform/system/clock.h"

typedef struct {
    char device[SOUND_DEVICE_SIZE]; // the setting
    char connector[32];
    unsigned pictures; // changes with each mode set and waking
} OutputChoice;

// Zeroed but for its mixer, it is closed.
typedef struct {
    Mixer *mixer;
    OutputChoice choice;
    Pcm *pcm; // NULL while closed
    int idle_ms, played_ms;
    Nanoseconds retry_at, retry_gap;
    bool complained;
    SoundCards cards; // as they were last listed

    int underruns, steady_ms;           // lately, and since the last
    char struggling[SOUND_DEVICE_SIZE]; // the device whose buffer has grown
    int doublings;
} Output;

// Also looks at the cards again, and moves to a better one if there is one.
void output_choose(Output *output, const OutputChoice *choice);
// Plays a few milliseconds if it can. Returns when to call again, if nothing is asked meanwhile.
Nanoseconds output_serve(Output *output);
void output_close(Output *output);
