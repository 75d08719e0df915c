// All that one game, or the shell, can play: the sounds.txt and tune.txt built in from its folder.
#pragma once

#include "audio/songbook.h"

enum { MAX_CUES = 64 };

typedef struct {
    const Passage *cues[MAX_CUES]; // NULL where a cue has no sound
    const Tune *tunes[MAX_TUNES];  // likewise
} Soundtrack;

// `folder` is as "src/games/dino". A name without a sound or tune is a problem, as is the reverse.
Soundtrack soundtrack_load(const char *folder, const char *const *cue_names,
                           const char *const *tune_names, Arena *arena, Problems *problems);
