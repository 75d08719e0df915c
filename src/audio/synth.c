#include "audio/synth.h"

#include <stddef.h>

#include "base/maths.h"

enum {
    LEVEL_BITS = 15,
    FULL_LEVEL = 1 << LEVEL_BITS,
    CUT_MS = 5,
    PUNCH_MS = 60,
    NOISE_VALUES_PER_CYCLE = 8,
};

static const Instrument *instrument_of(const Voice *voice)
{
    return &voice->passage->instruments[voice->note->instrument];
}

static int held_for(const Voice *voice)
{
    return max(SHORTEST_RAMP_MS, voice->length * instrument_of(voice)->gate / 100);
}

static int level_at(const Voice *voice, int age)
{
    const Instrument *instrument = instrument_of(voice);
    int peak = FULL_LEVEL * instrument->volume / (voice->note->soft ? 200 : 100);
    int held = min(age, held_for(voice));
    int level = held < instrument->attack ? lerp(0, peak, held, instrument->attack)
                                          : ease_out(peak, peak * instrument->sustain / 100,
                                                     held - instrument->attack, instrument->decay);
    if (age > held)
        level = ease_out(level, 0, age - held, instrument->release);
    return voice->cut_at ? lerp(level, 0, age - voice->cut_at, CUT_MS) : level;
}

static int pitch_of(const Voice *voice)
{
    const Instrument *instrument = instrument_of(voice);
    const Note *note = voice->note;
    int angle = voice->age * instrument->rate * FULL_TURN / 1000;
    return lerp(note->from, note->to, voice->age, voice->length) +
           ease_out(instrument->punch * SEMITONE, 0, voice->age, PUNCH_MS) +
           instrument->vibrato * sine(angle % FULL_TURN) / SINE_ONE;
}

static void cut(Voice *voice)
{
    if (voice->age == 0)
        voice->passage = NULL;
    else if (!voice->cut_at)
        voice->cut_at = voice->age;
}

// A note that is still swelling is judged by what it will become.
static int importance(const Voice *voice)
{
    return level_at(voice, max(voice->age, instrument_of(voice)->attack));
}

static void make_room(Synth *synth)
{
    Voice *quietest = NULL;
    int sounding = 0;
    for (const Voice *voice = synth->voices; voice < synth->voices + SYNTH_VOICES; voice++)
        sounding += voice->passage && !voice->cut_at;
    if (sounding < SYNTH_POLYPHONY)
        return;
    for (Voice *voice = synth->voices; voice < synth->voices + SYNTH_VOICES; voice++)
        if (voice->passage && !voice->cut_at &&
            (!quietest || importance(voice) < importance(quietest)))
            quietest = voice;
    if (quietest)
        cut(quietest);
}

void synth_start(Synth *synth, const Passage *passage, const Note *note)
{
    make_room(synth);
    for (Voice *voice = synth->voices; voice < synth->voices + SYNTH_VOICES; voice++) {
        if (!voice->passage) {
            *voice = (Voice){.passage = passage,
                             .note = note,
                             .length = max(1, note->length * 100 / (100 + synth->haste))};
            return;
        }
    }
}

void synth_cut(Synth *synth, const Passage *passage)
{
    for (Voice *voice = synth->voices; voice < synth->voices + SYNTH_VOICES; voice++)
        if (voice->passage == passage)
            cut(voice);
}

bool synth_is_silent(const Synth *synth)
{
    for (int i = 0; i < SYNTH_VOICES; i++)
        if (synth->voices[i].passage)
            return false;
    return true;
}

// Straight lines between random values, which come faster at a higher pitch.
// Hiss is the slope of that, so it has no bass.
static void make_noise(Voice *voice, uint32_t *seed, uint32_t step, int *samples)
{
    bool hiss = instrument_of(voice)->wave == WAVE_HISS;
    step = step > UINT32_MAX / NOISE_VALUES_PER_CYCLE ? UINT32_MAX : step * NOISE_VALUES_PER_CYCLE;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        voice->phase += step;
        if (voice->phase < step) {
            *seed = *seed * 1664525 + 1013904223;
            voice->noise_from = voice->noise_to;
            voice->noise_to = (int)(*seed >> 17) - WAVE_PEAK;
        }
        int value = voice->noise_from +
                    ((voice->noise_to - voice->noise_from) * (int)(voice->phase >> 20) >> 12);
        samples[i] = hiss ? value - voice->noise_last : value;
        voice->noise_last = value;
    }
}

// A pulse is the difference of two saws, which leaves it with no offset at any duty.
static void make_pulse(Voice *voice, const int16_t *saw, uint32_t step, int *samples)
{
    uint32_t lag = UINT32_MAX / 100 * (uint32_t)instrument_of(voice)->duty;
    for (int i = 0; i < BLOCK_FRAMES; i++, voice->phase += step)
        samples[i] = (cycle_at(saw, voice->phase) - cycle_at(saw, voice->phase - lag)) * 3 / 4;
}

static void make_cycles(Voice *voice, const int16_t *cycle, uint32_t step, int *samples)
{
    for (int i = 0; i < BLOCK_FRAMES; i++, voice->phase += step)
        samples[i] = cycle_at(cycle, voice->phase);
}

static void make_wave(Synth *synth, Voice *voice, const Waves *waves, int *samples)
{
    const Instrument *instrument = instrument_of(voice);
    uint32_t step = phase_step(pitch_of(voice));
    int brightness = wave_brightness(step, instrument->harmonics);
    if (instrument->wave == WAVE_PULSE)
        make_pulse(voice, waves->saw[brightness], step, samples);
    else if (instrument->wave == WAVE_SAW)
        make_cycles(voice, waves->saw[brightness], step, samples);
    else if (instrument->wave == WAVE_TRIANGLE)
        make_cycles(voice, waves->triangle[brightness], step, samples);
    else if (instrument->wave == WAVE_SINE)
        make_cycles(voice, waves->sine, step, samples);
    else
        make_noise(voice, &synth->noise, step, samples);
}

void synth_add_block(Synth *synth, const Waves *waves, int32_t block[BLOCK_FRAMES])
{
    for (Voice *voice = synth->voices; voice < synth->voices + SYNTH_VOICES; voice++) {
        if (!voice->passage)
            continue;
        int samples[BLOCK_FRAMES];
        make_wave(synth, voice, waves, samples);
        int target = level_at(voice, ++voice->age);
        int level = voice->level, slope = (target - level) / BLOCK_FRAMES;
        for (int i = 0; i < BLOCK_FRAMES; i++, level += slope)
            block[i] += samples[i] * level >> LEVEL_BITS;
        voice->level = target;
        if (target == 0 && (voice->cut_at || voice->age > instrument_of(voice)->attack))
            voice->passage = NULL;
    }
}
