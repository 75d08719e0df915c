// What the two halves of the level reader share.
#pragma once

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
    int picture_line;            // of its heading
    int lines[LEVEL_MAX_ROWS];   // where in the file each row of the picture is
    char rows[LEVEL_MAX_ROWS][LEVEL_MAX_COLS + 1];
} LevelFile;

// The picture is read where it stands, and built once the whole legend is known.
bool jumper_picture_read(LevelFile *file);
bool jumper_picture_build(LevelFile *file);
