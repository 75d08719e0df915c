// Waveforms, summed from sines. Each is kept at several brightnesses, so that a note can use one
// with no harmonic too high for the sample rate: that is what prevents aliasing.
#pragma once

#include <stdint.h>

enum {
    SAMPLE_RATE = 48000,
    BLOCK_FRAMES = SAMPLE_RATE / 1000, // sound is made a millisecond at a time
    WAVE_BITS = 10,
    WAVE_SIZE = 1 << WAVE_BITS,
    WAVE_PEAK = 16384,
    WAVE_BRIGHTNESSES = 8, // brightness N has the first 2^N harmonics
};

typedef int16_t Cycle[WAVE_SIZE + 1]; // the last repeats the first

typedef struct {
    Cycle saw[WAVE_BRIGHTNESSES], triangle[WAVE_BRIGHTNESSES];
    Cycle sine;
} Waves;

void waves_build(Waves *waves);

// A phase counts 2^32 to the cycle. This is how far it moves in a sample.
uint32_t phase_step(int pitch);
int wave_brightness(uint32_t step, int most_harmonics);

static inline int cycle_at(const int16_t *cycle, uint32_t phase)
{
    const int16_t *at = cycle + (phase >> (32 - WAVE_BITS));
    int part = (int)(phase >> (32 - WAVE_BITS - 12) & 4095);
    return at[0] + ((at[1] - at[0]) * part >> 12);
}
