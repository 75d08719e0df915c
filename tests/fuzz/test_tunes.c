#include <stdlib.h>

#include "audio/mixer.h"
#include "support/fuzzing.h"

enum { CHUNK_MS = 5, CHUNKS = 40 };

FUZZ_TEXT("src/games/*/[st][ou][un]*.txt", 200)
{
    Arena arena = {0};
    const Songbook *book = songbook_read(file, &arena, problems);
    require((book != NULL) == (problems->count == 0));
    Mixer *mixer = mixer_new((Volumes){100, 100, 100});
    if (book && book->tune_count > 0)
        mixer_set_tune(mixer, &book->tunes[book->tune_count - 1]);
    for (int chunk = 0; book && chunk < CHUNKS; chunk++) {
        int16_t samples[CHUNK_MS * BLOCK_FRAMES];
        if (chunk < book->passage_count)
            mixer_play(mixer, &book->passages[chunk]);
        mixer_render(mixer, samples, CHUNK_MS);
    }
    free(mixer);
    arena_free(&arena);
}
