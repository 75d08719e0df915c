#include "audio/mixer.h"

#include <stdlib.h>
#include <string.h>

#include "audio/sequencer.h"
#include "base/maths.h"

enum {
    MAX_SOUNDS = 16,
    GAIN_BITS = 15,
    UNITY = 1 << GAIN_BITS,
    GAIN_STEP = UNITY / 64,         // each millisecond, for volumes and fades
    LIMITER_RECOVERY = UNITY / 512, // likewise
};

typedef int32_t Block[BLOCK_FRAMES];

struct Mixer {
    Waves waves;
    Volumes volumes;
    int master_gain, music_gain, effects_gain;

    const Tune *wanted_tune;
    Sequencer sequencer;
    Synth music;

    Playhead sounds[MAX_SOUNDS];
    Synth effects;

    // The limiter holds one block back, so that its gain is down before a peak arrives.
    Block held;
    int limiter_gain;
};

// Squared, so that equal steps of a setting sound more nearly equal.
static int gain_for(int volume)
{
    volume = clamp(volume, 0, 100);
    return UNITY * volume * volume / (100 * 100);
}

Mixer *mixer_new(Volumes volumes)
{
    Mixer *mixer = allocate(1, sizeof *mixer);
    waves_build(&mixer->waves);
    mixer->limiter_gain = UNITY;
    mixer_set_volumes(mixer, volumes);
    return mixer;
}

void mixer_set_volumes(Mixer *mixer, Volumes volumes)
{
    if (mixer_is_idle(mixer)) {
        mixer->master_gain = gain_for(volumes.master);
        mixer->effects_gain = gain_for(volumes.effects);
    }
    mixer->volumes = volumes;
}

// The sound's own playhead, or else a free one, or else the one that has run longest.
static Playhead *playhead_for(Mixer *mixer, const Passage *sound)
{
    Playhead *best = mixer->sounds;
    for (Playhead *playhead = mixer->sounds; playhead < mixer->sounds + MAX_SOUNDS; playhead++) {
        if (playhead->passage == sound)
            return playhead;
        if (best->passage && (!playhead->passage || playhead->time > best->time))
            best = playhead;
    }
    return best;
}

void mixer_play(Mixer *mixer, const Passage *sound)
{
    if (mixer->volumes.master == 0 || mixer->volumes.effects == 0)
        return;
    synth_cut(&mixer->effects, sound);
    *playhead_for(mixer, sound) = (Playhead){.passage = sound};
}

void mixer_set_haste(Mixer *mixer, int percent)
{
    mixer->music.haste = clamp(percent, -50, 100);
}

void mixer_set_tune(Mixer *mixer, const Tune *tune)
{
    mixer->wanted_tune = tune;
}

void mixer_drop_sounds(Mixer *mixer)
{
    memset(mixer->sounds, 0, sizeof mixer->sounds);
    memset(mixer->held, 0, sizeof mixer->held);
    mixer->effects = (Synth){0};
    mixer->music_gain = 0;
}

static int wanted_music_gain(const Mixer *mixer)
{
    return mixer->wanted_tune && mixer->volumes.master > 0 ? gain_for(mixer->volumes.music) : 0;
}

static int peak_of(const Block block)
{
    int peak = 0;
    for (int i = 0; i < BLOCK_FRAMES; i++)
        peak = max(peak, abs(block[i]));
    return peak;
}

bool mixer_is_idle(const Mixer *mixer)
{
    for (int i = 0; i < MAX_SOUNDS; i++)
        if (mixer->sounds[i].passage)
            return false;
    return mixer->music_gain == 0 && wanted_music_gain(mixer) == 0 &&
           synth_is_silent(&mixer->effects) && peak_of(mixer->held) == 0;
}

// Scales the block by a gain that moves evenly from `*gain` to `target`.
static void amplify(Block block, int *gain, int target)
{
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        int now = *gain + (target - *gain) * i / BLOCK_FRAMES;
        block[i] = (int32_t)((int64_t)block[i] * now / UNITY);
    }
    *gain = target;
}

static void render_music(Mixer *mixer, Block block)
{
    int wanted = wanted_music_gain(mixer);
    if (mixer->wanted_tune && mixer->wanted_tune != mixer->sequencer.tune) {
        if (mixer->music_gain == 0) {
            mixer->sequencer = (Sequencer){.tune = mixer->wanted_tune};
            mixer->music = (Synth){.haste = mixer->music.haste};
            mixer->music_gain = wanted; // the first notes have their own attack
        } else {
            wanted = 0;
        }
    }
    if (mixer->music_gain == 0 && wanted == 0)
        return;
    sequencer_step(&mixer->sequencer, &mixer->music);
    synth_add_block(&mixer->music, &mixer->waves, block);
    amplify(block, &mixer->music_gain, approach(mixer->music_gain, wanted, GAIN_STEP));
}

static void render_effects(Mixer *mixer, Block block)
{
    for (int i = 0; i < MAX_SOUNDS; i++)
        playhead_step(&mixer->sounds[i], &mixer->effects);
    synth_add_block(&mixer->effects, &mixer->waves, block);
    amplify(block, &mixer->effects_gain,
            approach(mixer->effects_gain, gain_for(mixer->volumes.effects), GAIN_STEP));
}

static void render_block(Mixer *mixer, int16_t *samples)
{
    Block next = {0}, effects = {0};
    render_music(mixer, next);
    render_effects(mixer, effects);
    for (int i = 0; i < BLOCK_FRAMES; i++)
        next[i] += effects[i];

    int peak = max(MIXER_CEILING, max(peak_of(mixer->held), peak_of(next)));
    amplify(mixer->held, &mixer->limiter_gain,
            min(mixer->limiter_gain + LIMITER_RECOVERY, MIXER_CEILING * UNITY / peak));
    amplify(mixer->held, &mixer->master_gain,
            approach(mixer->master_gain, gain_for(mixer->volumes.master), GAIN_STEP));
    for (int i = 0; i < BLOCK_FRAMES; i++)
        samples[i] = (int16_t)mixer->held[i];
    memcpy(mixer->held, next, sizeof next);
}

void mixer_render(Mixer *mixer, int16_t *samples, int milliseconds)
{
    for (int i = 0; i < milliseconds; i++)
        render_block(mixer, samples + i * BLOCK_FRAMES);
}
