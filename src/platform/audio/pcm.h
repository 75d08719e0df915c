// One open ALSA device, fed with mono samples. Errors are negative numbers, as ALSA's are.
#pragma once

#include "audio/waves.h"

enum { PCM_CHUNK_MS = 5, PCM_CHUNK_FRAMES = PCM_CHUNK_MS * BLOCK_FRAMES };

typedef struct Pcm Pcm;

Pcm *pcm_open(const char *name, int buffer_ms, int *error); // NULL on failure
const char *pcm_name(const Pcm *pcm);
int pcm_take_underruns(Pcm *pcm); // since this was last asked
// Waits for room, and recovers from underruns. After an error, only closing is any use.
int pcm_write(Pcm *pcm, const int16_t samples[PCM_CHUNK_FRAMES]);
// Fades out over these samples, and waits until they have been heard.
void pcm_finish(Pcm *pcm, const int16_t samples[PCM_CHUNK_FRAMES]);
void pcm_close(Pcm *pcm);

const char *pcm_explain(int error);
void pcm_silence_messages(void);
// ALSA reads the rules for each kind of card only once, and so misses cards that come later.
void pcm_forget_configuration(void);
