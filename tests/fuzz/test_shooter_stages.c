#include "games/shooter/stage.h"
#include "support/catalogue.h"
#include "support/fuzzing.h"

FUZZ_TEXT("src/games/shooter/stages/*.txt", 60)
{
    Arena arena = {0};
    bool whole = shooter_stage_read(file, &arena, problems) != NULL;
    arena_free(&arena);
    require(whole == (problems->count == 0));
    if (whole)
        fuzz_play(game_named("shooter"), file, problems);
}
