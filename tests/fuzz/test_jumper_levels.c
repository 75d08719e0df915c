#include "games/jumper/level.h"
#include "support/catalogue.h"
#include "support/fuzzing.h"

FUZZ_TEXT("src/games/jumper/levels/*.txt", 60)
{
    Arena arena = {0};
    bool whole = jumper_level_read(file, &arena, problems) != NULL;
    arena_free(&arena);
    require(whole == (problems->count == 0));
    if (whole)
        fuzz_play(game_named("jumper"), file, problems);
}
