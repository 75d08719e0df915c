#include "platform/audio/pcm.h"

#include <alsa/asoundlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "platform/audio/cards.h"
#include "platform/system/clock.h"

enum {
    CHANNELS = 2,
    LONGEST_BUFFER_MS = 500,
    PATIENCE_MS = 2000,    // a device that takes nothing for this long has stopped
    MAX_SETBACKS = 50,     // in one chunk
    KERNEL_ENOTSUPP = 524, // libc has no name or message for it
};

typedef enum { STEADY, FADE_IN, FADE_OUT } Fade;

struct Pcm {
    snd_pcm_t *handle;
    char name[SOUND_DEVICE_SIZE];
    int buffer_ms, underruns;
    bool flowing;
    Nanoseconds written_until;
};

static void ignore_message(const char *file, int line, const char *function, int error,
                           const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

void pcm_silence_messages(void)
{
    snd_lib_error_set_handler(ignore_message);
}

void pcm_forget_configuration(void)
{
    snd_config_update_free_global();
}

const char *pcm_explain(int error)
{
    return error == -KERNEL_ENOTSUPP ? "the screen is off, or takes no sound" : snd_strerror(error);
}

Pcm *pcm_open(const char *name, int buffer_ms, int *error)
{
    pcm_silence_messages();
    snd_pcm_t *handle = NULL;
    *error = snd_pcm_open(&handle, name, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
    if (*error < 0)
        return NULL;
    snd_pcm_uframes_t buffer = 0, period = 0;
    *error = snd_pcm_set_params(handle, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED, CHANNELS,
                                SAMPLE_RATE, true, (unsigned)buffer_ms * 1000);
    if (*error >= 0)
        *error = snd_pcm_get_params(handle, &buffer, &period);
    if (*error < 0) {
        snd_pcm_close(handle);
        return NULL;
    }
    Pcm *pcm = allocate(1, sizeof *pcm);
    pcm->handle = handle;
    pcm->buffer_ms = clamp((int)(buffer / BLOCK_FRAMES), buffer_ms, LONGEST_BUFFER_MS);
    text_copy(pcm->name, sizeof pcm->name, name);
    return pcm;
}

const char *pcm_name(const Pcm *pcm)
{
    return pcm->name;
}

int pcm_take_underruns(Pcm *pcm)
{
    int underruns = pcm->underruns;
    pcm->underruns = 0;
    return underruns;
}

// Devices such as `null` and `file` are never full, and would take sound as fast as it is made.
static void keep_to_the_clock(Pcm *pcm)
{
    Nanoseconds now = clock_now();
    pcm->written_until = later(pcm->written_until, now) + PCM_CHUNK_MS * MILLISECOND;
    Nanoseconds early = pcm->written_until - now - (pcm->buffer_ms + PCM_CHUNK_MS) * MILLISECOND;
    if (early > 0)
        nanosleep(&(struct timespec){.tv_nsec = (long)early}, NULL);
}

static int wait_for_room(Pcm *pcm)
{
    pcm->written_until = 0; // this device has a clock of its own
    int ready = snd_pcm_wait(pcm->handle, PATIENCE_MS);
    return ready == 0 ? -ETIMEDOUT : min(ready, 0);
}

// Gives the device what it will take of a chunk, from frame `first` on.
static int offer(Pcm *pcm, const int16_t *samples, int first, Fade fade)
{
    int16_t frames[PCM_CHUNK_FRAMES][CHANNELS];
    for (int i = first; i < PCM_CHUNK_FRAMES; i++) {
        int sample = samples[i];
        if (fade != STEADY)
            sample = sample * (fade == FADE_IN ? i : PCM_CHUNK_FRAMES - 1 - i) / PCM_CHUNK_FRAMES;
        frames[i][0] = frames[i][1] = (int16_t)sample;
    }
    return (int)snd_pcm_writei(pcm->handle, frames + first,
                               (snd_pcm_uframes_t)(PCM_CHUNK_FRAMES - first));
}

static int write_chunk(Pcm *pcm, const int16_t *samples, Fade fade)
{
    int done = 0;
    for (int setbacks = 0; done < PCM_CHUNK_FRAMES && setbacks < MAX_SETBACKS; setbacks++) {
        int result = offer(pcm, samples, done, fade);
        if (result > 0)
            done += result;
        else if (result == 0 || result == -EAGAIN)
            result = wait_for_room(pcm);
        if (result == -EPIPE || result == -ESTRPIPE) { // an underrun, or the machine slept
            pcm->underruns += result == -EPIPE;
            result = snd_pcm_prepare(pcm->handle);
            pcm->written_until = 0;
            fade = FADE_IN;
            done = 0;
        }
        if (result < 0 && result != -EINTR)
            return result;
    }
    keep_to_the_clock(pcm);
    return done == PCM_CHUNK_FRAMES ? 0 : -EIO;
}

int pcm_write(Pcm *pcm, const int16_t samples[PCM_CHUNK_FRAMES])
{
    Fade fade = pcm->flowing ? STEADY : FADE_IN;
    pcm->flowing = true;
    return write_chunk(pcm, samples, fade);
}

// Silence pushes the last samples through. snd_pcm_drain could wait for ever on a dead card.
void pcm_finish(Pcm *pcm, const int16_t samples[PCM_CHUNK_FRAMES])
{
    static const int16_t silence[PCM_CHUNK_FRAMES];
    int error = pcm->flowing ? write_chunk(pcm, samples, FADE_OUT) : 0;
    for (int time = 0; time <= pcm->buffer_ms && error == 0; time += PCM_CHUNK_MS)
        error = write_chunk(pcm, silence, STEADY);
}

void pcm_close(Pcm *pcm)
{
    snd_pcm_close(pcm->handle);
    free(pcm);
}
