// The best game of each score table, for the attract mode and for ghosts.
#pragma once

#include "catalogue/catalogue.h"
#include "engine/tape.h"
#include "records/scores.h"

enum { MAX_REPLAYS = 500, STROKES_IN_ALL = 400000 };

typedef struct {
    const char *table;
    const Entry *entry; // NULL if this table has no replay
    GameSetup setup;    // but for its content
    int rules, seat;
    uint32_t points;
    Tape tape;
    bool unsaved;
} Replay;

// Zeroed, it is empty.
typedef struct {
    Index tables;
} Replays;

static inline Replay *replays_at(const Replays *replays, int place)
{
    return replays->tables.items[place];
}

void replays_free(Replays *replays);
// It takes over the tape. Past the limits, the longest replays go.
Replay *replays_keep(Replays *replays, Replay replay);
const Replay *replays_find(const Replays *replays, const char *table); // or NULL
// Drops those whose score no longer heads its table.
void replays_prune(Replays *replays, const Scores *scores);

void replay_start(const Replay *replay, Match *match, TapePlayer *player);
