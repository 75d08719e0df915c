// What the two halves of the level reader share.
#pragma once

#include "engine/level_file.h"
#include "games/jumper/level.h"

enum { LEGEND_SIZE = 128 };

// What one character of the picture stands for.
typedef struct {
    bool known;
    Kind kind;
    Point travel;     // of a mover, in tiles
    const char *text; // of a sign
} Meaning;

typedef struct {
    Reader reader;
    Arena *arena;
    Level *level;
    Meaning legend[LEGEND_SIZE]; // by lower-case character
    LevelPicture picture;
} LevelFile;

bool jumper_picture_build(LevelFile *file); // once the whole legend is known
