// A recording: a header that fixes the rules, then events such as "120 p1 +a".
#pragma once

#include "engine/event.h"
#include "records/data.h"

enum { RECORDING_VERSION = 2 };

typedef struct {
    Choice game; // its entry is NULL for one that begins at the menu
    int rules;   // 0 for one that was typed, and names no version
    bool has_seed;
    uint32_t seed;
    bool demo;      // the bot played, so its score is not kept
    bool has_state; // it brings credits or scores of its own, which must not be saved
} RecordingHeader;

// Zeroed, it is empty.
typedef struct {
    RecordingHeader header;
    uint32_t length;      // in ticks, up to and including its last event
    const Replay *replay; // if that is what the file holds, in place of events
    Reader reader;
    bool has_next;
    uint32_t next_tick;
    InputEvent next;
} Recording;

// Checks all of it, and gives false after any problem. Its settings, credits, scores and ghosts go
// straight into `data`. Events are read again as they are played, so the file must outlive it.
bool recording_open(Recording *recording, TextFile file, CabinetData *data, Problems *problems);
bool recording_take(Recording *recording, uint32_t tick, InputEvent *event); // if one is due
// The RULES_VERSION that it was made under, if today's would play it otherwise; or else 0.
int recording_other_rules(const RecordingHeader *header);

void recording_print_header(const RecordingHeader *header, const CabinetData *data, FILE *stream);
void recording_print_event(uint32_t tick, const InputEvent *event, FILE *stream);
