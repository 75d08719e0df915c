#include "games/games.h"
#include "games/shooter/stage.h"
#include "support/fuzzing.h"

FUZZ_TEXT("src/games/shooter/stages/*.txt", 60)
{
    static Stage stage;
    bool whole = shooter_stage_read(&stage, file, problems);
    require(whole == (problems->count == 0));
    if (whole)
        fuzz_play(games[games_find("shooter")], file, problems);
}
