#include "records/recording.h"
#include "support/catalogue.h"
#include "support/fuzzing.h"

FUZZ_TEXT("tests/samples/*/recording.txt", 2000)
{
    static CabinetData data;
    static Recording recording;
    data_start(&data);
    bool whole = recording_open(&recording, file, &data, problems);
    require(whole == (problems->count == 0));
    for (InputEvent event; whole && recording_take(&recording, recording.next_tick, &event);) {
        Press press = event.press;
        require(event.kind != INPUT_PRESS ||
                (press.player >= 0 && press.player < PLAYERS && press.control < CONTROL_COUNT));
        require(event.kind != INPUT_CONDITION || event.condition < CONDITION_COUNT);
    }
    data_free(&data);
}
