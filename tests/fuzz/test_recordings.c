#include "records/recording.h"
#include "support/fuzzing.h"

FUZZ_TEXT("tests/samples/*/recording.txt", 2000)
{
    static Host host;
    Recording recording = {0};
    host.settings = settings_new();
    require(recording_parse(&recording, file, &host, problems) == (problems->count == 0));
    for (size_t i = 0; i < recording.count; i++) {
        Press press = recording.presses[i].press;
        require(press.player >= 0 && press.player < PLAYERS && press.control < CONTROL_COUNT);
    }
    recording_free(&recording);
    scores_free(&host.scores);
    settings_free(&host.settings);
}
