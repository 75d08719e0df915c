#include "level_path.h"

#include <stdlib.h>

#include "base/encoding.h"

enum { MOST_BYTES = 1 << 20 };

const Level *level_from_path(const char *path, Arena *arena)
{
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        perror(path);
        return NULL;
    }
    char *bytes = arena_allocate(arena, MOST_BYTES, 1);
    char *text = encoding_normalise(bytes, fread(bytes, 1, MOST_BYTES, stream), &(bool){false});
    fclose(stream);
    Problems *problems = arena_allocate(arena, 1, sizeof *problems);
    const Level *level = jumper_level_read((TextFile){path, text}, arena, problems);
    problems_print(problems, stderr);
    free(text);
    return level;
}
