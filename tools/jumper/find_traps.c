// Searches levels for traps, many times over, and fails if it finds one.
#include "games/jumper/traps.h"
#include "level_path.h"

enum { SEARCHES = 10 };

static bool is_sound(const Level *level)
{
    Traps traps = {.complete = true};
    for (uint32_t seed = 0; seed < SEARCHES && traps.complete && traps.count == 0; seed++)
        traps = jumper_find_traps(level, INT32_MAX, seed);
    printf("%s: %s\n", level->path, jumper_describe_traps(traps, (char[FORMAT_SIZE]){0}));
    return traps.complete && traps.count == 0;
}

int main(int count, char **words)
{
    if (count < 2) {
        fputs("usage: find_traps LEVEL.txt...\n", stderr);
        return 2;
    }
    bool sound = true;
    for (int i = 1; i < count; i++) {
        Arena arena = {0};
        const Level *level = level_from_path(words[i], &arena);
        sound = level && is_sound(level) && sound;
        arena_free(&arena);
    }
    return sound ? 0 : 1;
}
