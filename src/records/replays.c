#include "records/replays.h"

static void drop(Replay *replay)
{
    tape_free(&replay->tape);
    *replay = (Replay){replay->table, .unsaved = true};
}

void replays_free(Replays *replays)
{
    for (int i = 0; i < replays->tables.count; i++)
        drop(replays_at(replays, i));
    index_free(&replays->tables);
}

static Replay *one_too_many(const Replays *replays)
{
    Replay *longest = NULL;
    int kept = 0, strokes = 0;
    for (int i = 0; i < replays->tables.count; i++) {
        Replay *replay = replays_at(replays, i);
        kept += replay->entry != NULL;
        strokes += replay->tape.count;
        if (replay->entry && (!longest || replay->tape.count > longest->tape.count))
            longest = replay;
    }
    return kept > MAX_REPLAYS || strokes > STROKES_IN_ALL ? longest : NULL;
}

Replay *replays_keep(Replays *replays, Replay replay)
{
    Replay *kept = index_find(&replays->tables, replay.table);
    if (!kept)
        kept = index_add(&replays->tables, replay.table, sizeof *kept);
    drop(kept);
    replay.table = kept->table;
    *kept = replay;
    for (Replay *extra; (extra = one_too_many(replays));)
        drop(extra);
    return kept;
}

const Replay *replays_find(const Replays *replays, const char *table)
{
    const Replay *replay = index_find(&replays->tables, table);
    return replay && replay->entry ? replay : NULL;
}

void replays_prune(Replays *replays, const Scores *scores)
{
    for (int i = 0; i < replays->tables.count; i++) {
        Replay *replay = replays_at(replays, i);
        if (replay->entry &&
            replay->points != scores_table(scores, replay->table)->scores[0].points)
            drop(replay);
    }
}

void replay_start(const Replay *replay, Match *match, TapePlayer *player)
{
    GameSetup setup = replay->setup;
    setup.content = replay->entry->content;
    match_start(match, replay->entry->game, setup);
    tape_player_load(player, &replay->tape);
}
