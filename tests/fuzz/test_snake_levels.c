#include "games/games.h"
#include "games/snake/level.h"
#include "support/fuzzing.h"

FUZZ_TEXT("src/games/snake/levels/*.txt", 60)
{
    static Level level;
    bool whole = snake_level_read(&level, file, problems);
    require(whole == (problems->count == 0));
    if (whole)
        fuzz_play(games[games_find("snake")], file, problems);
}
