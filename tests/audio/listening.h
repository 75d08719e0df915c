// Measurements of sound, in place of ears.
#pragma once

#include <stdlib.h>

#include "audio/mixer.h"
#include "base/maths.h"
#include "support/testing.h"

#define FULL_VOLUME ((Volumes){100, 100, 100})

typedef struct {
    const int16_t *samples;
    int count;
} Clip;

static inline Clip clip_between(Clip clip, int from_ms, int to_ms)
{
    assert_true(to_ms * BLOCK_FRAMES <= clip.count);
    return (Clip){clip.samples + from_ms * BLOCK_FRAMES, (to_ms - from_ms) * BLOCK_FRAMES};
}

static inline int clip_peak(Clip clip)
{
    int peak = 0;
    for (int i = 0; i < clip.count; i++)
        peak = max(peak, abs(clip.samples[i]));
    return peak;
}

static inline int clip_loudness(Clip clip) // root mean square
{
    int64_t sum = 0;
    for (int i = 0; i < clip.count; i++)
        sum += clip.samples[i] * clip.samples[i];
    return square_root(sum / max(1, clip.count));
}

static inline int clip_largest_step(Clip clip)
{
    int step = 0;
    for (int i = 1; i < clip.count; i++)
        step = max(step, abs(clip.samples[i] - clip.samples[i - 1]));
    return step;
}

// From the first upward crossing of zero to the last, so only for a simple wave.
static inline int clip_millihertz(Clip clip)
{
    int first = 0, last = 0, cycles = -1;
    for (int i = 1; i < clip.count; i++) {
        if (clip.samples[i - 1] < 0 && clip.samples[i] >= 0) {
            first = cycles++ < 0 ? i : first;
            last = i;
        }
    }
    return (int)((int64_t)cycles * SAMPLE_RATE * 1000 / max(1, last - first));
}

// A mixer, and all that it has played.
typedef struct {
    Arena arena;
    Mixer *mixer;
    int16_t *samples;
    int count;
} Studio;

static inline Studio studio_open(Volumes volumes)
{
    return (Studio){.mixer = mixer_new(volumes)};
}

static inline const Songbook *studio_read(Studio *studio, const char *text)
{
    static Problems problems;
    problems.count = 0;
    const Songbook *book = songbook_read((TextFile){"test", text}, &studio->arena, &problems);
    problems_print(&problems, stderr);
    assert_non_null(book);
    return book;
}

// The clip lasts until the next recording.
static inline Clip studio_record(Studio *studio, int milliseconds)
{
    int start = studio->count;
    studio->count += milliseconds * BLOCK_FRAMES;
    studio->samples = reallocate(studio->samples, (size_t)studio->count, sizeof(int16_t));
    mixer_render(studio->mixer, studio->samples + start, milliseconds);
    return (Clip){studio->samples + start, studio->count - start};
}

static inline Clip studio_everything(const Studio *studio)
{
    return (Clip){studio->samples, studio->count};
}

static inline void studio_close(Studio *studio)
{
    arena_free(&studio->arena);
    free(studio->mixer);
    free(studio->samples);
}
