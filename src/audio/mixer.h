// Mixes one tune and any number of sounds into 16-bit mono that never clips.
// It keeps pointers into the songbooks that it is given.
#pragma once

#include "audio/songbook.h"
#include "audio/waves.h"

enum { MIXER_CEILING = 30000 }; // no sample is larger

typedef struct {
    int master, music, effects; // each 0 to 100
} Volumes;

typedef struct Mixer Mixer;

Mixer *mixer_new(Volumes volumes); // for the caller to free
void mixer_set_volumes(Mixer *mixer, Volumes volumes);

// A sound that is already playing starts again.
void mixer_play(Mixer *mixer, const Passage *sound);
// NULL pauses. The same tune afterwards carries on; another starts from its beginning.
void mixer_set_tune(Mixer *mixer, const Tune *tune);
void mixer_set_haste(Mixer *mixer, int percent); // of the tune; from -50 to 100
// Forgets the sounds in progress, without a fade: for when nothing is being heard.
void mixer_drop_sounds(Mixer *mixer);

// True if it would give only silence until asked for something more.
bool mixer_is_idle(const Mixer *mixer);
// Fills BLOCK_FRAMES samples for each millisecond.
void mixer_render(Mixer *mixer, int16_t *samples, int milliseconds);
