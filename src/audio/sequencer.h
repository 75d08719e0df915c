// Starts a passage's notes at their times. Every step here is one millisecond.
#pragma once

#include "audio/synth.h"

typedef struct {
    const Passage *passage; // NULL once it has ended
    int time, next_note;
} Playhead;

void playhead_step(Playhead *playhead, Synth *synth);

// A tune's parts, in their order, for ever.
typedef struct {
    const Tune *tune;
    int next_part;
    int owed; // hundredths of a step
    Playhead playhead;
} Sequencer;

void sequencer_step(Sequencer *sequencer, Synth *synth); // as much faster as the synth's haste
