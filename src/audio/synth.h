// The synthesiser: notes in, samples out. A zeroed Synth is silent.
#pragma once

#include "audio/songbook.h"
#include "audio/waves.h"

enum {
    SYNTH_POLYPHONY = 18,
    SYNTH_VOICES = SYNTH_POLYPHONY + 6, // the spare ones let stolen notes fade
};

typedef struct {
    const Passage *passage; // NULL if the voice is free
    const Note *note;
    int age, length;
    int level;  // where the last block left it
    int cut_at; // the age at which it was told to fade early; otherwise 0
    uint32_t phase;
    int noise_from, noise_to, noise_last;
} Voice;

typedef struct {
    Voice voices[SYNTH_VOICES];
    uint32_t noise;
    int haste; // a percentage of tempo, which shortens the notes that start
} Synth;

void synth_start(Synth *synth, const Passage *passage, const Note *note);
void synth_cut(Synth *synth, const Passage *passage); // its notes fade within a few milliseconds
bool synth_is_silent(const Synth *synth);
// Adds the next millisecond to `block`. A note of volume 100 peaks near WAVE_PEAK.
void synth_add_block(Synth *synth, const Waves *waves, int32_t block[BLOCK_FRAMES]);
