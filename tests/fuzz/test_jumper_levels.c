#include "games/jumper/traps.h"
#include "support/catalogue.h"
#include "support/fuzzing.h"

FUZZ_TEXT("src/games/jumper/levels/*.txt", 60)
{
    Arena arena = {0};
    const Level *level = jumper_level_read(file, &arena, problems);
    bool whole = level != NULL;
    if (whole)
        jumper_find_traps(level, 5000, 0);
    arena_free(&arena);
    require(whole == (problems->count == 0));
    if (whole)
        fuzz_play(game_named("jumper"), file, problems);
}
