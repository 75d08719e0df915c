#include "level_path.h"

#include <stdlib.h>

#include "platform/storage/files.h"

const Level *level_from_path(const char *path, Arena *arena)
{
    Problems *problems = arena_allocate(arena, 1, sizeof *problems);
    char *text = file_read_text(path, MEBIBYTE);
    if (!text)
        file_report_unread(problems, path, MEBIBYTE);
    const Level *level = text ? jumper_level_read((TextFile){path, text}, arena, problems) : NULL;
    problems_print(problems, stderr);
    free(text);
    return level;
}
