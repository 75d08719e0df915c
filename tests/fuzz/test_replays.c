#include <stdlib.h>
#include <string.h>

#include "records/replay_file.h"
#include "support/catalogue.h"
#include "support/fuzzing.h"

static const Catalogue *loaded_catalogue(void)
{
    static Problems problems;
    static Loader loader = {.problems = &problems};
    const Catalogue *catalogue = usual_catalogue();
    for (int place = 0; place < catalogue_count(catalogue); place++) {
        Entry *entry = catalogue_at(catalogue, place);
        entry->content = entry->content ? entry->content : entry->game->load(&loader);
    }
    return catalogue;
}

// What is read can be played, and is written as it would be read again.
FUZZ_TEXT("tests/samples/*/replays/*.txt", 600)
{
    Replays replays = {0};
    const Catalogue *catalogue = loaded_catalogue();
    const Replay *replay = replay_file_read(&replays, file, catalogue, problems);
    require((replay != NULL) == (problems->count == 0));
    if (replay && choice_is_offered((Choice){replay->entry, replay->setup.mode})) {
        Match match = {0};
        TapePlayer player = {0};
        replay_start(replay, &match, &player);
        for (int tick = 0; tick < 200; tick++)
            tape_player_tick(&player, &match);
        tape_player_load(&player, NULL);
        match_free(&match);

        char *text = replay_file_text(replay);
        replay = replay_file_read(&replays, (TextFile){"again", text}, catalogue, problems);
        require(replay != NULL);
        char *again = replay_file_text(replay);
        require(strcmp(text, again) == 0);
        free(again);
        free(text);
    }
    replays_free(&replays);
}
