#include "audio/sequencer.h"

#include <stddef.h>

void playhead_step(Playhead *playhead, Synth *synth)
{
    const Passage *passage = playhead->passage;
    if (!passage)
        return;
    while (playhead->next_note < passage->note_count &&
           passage->notes[playhead->next_note].start <= playhead->time)
        synth_start(synth, passage, &passage->notes[playhead->next_note++]);
    if (++playhead->time >= passage->length)
        playhead->passage = NULL;
}

void sequencer_step(Sequencer *sequencer, Synth *synth)
{
    const Tune *tune = sequencer->tune;
    for (sequencer->owed += 100 + synth->haste; sequencer->owed >= 100; sequencer->owed -= 100) {
        if (!sequencer->playhead.passage && tune) {
            sequencer->playhead = (Playhead){.passage = tune->order[sequencer->next_part]};
            sequencer->next_part = (sequencer->next_part + 1) % tune->order_count;
        }
        playhead_step(&sequencer->playhead, synth);
    }
}
