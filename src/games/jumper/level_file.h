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
    const char *picture;         // the text of its first row
    int picture_line;            // the number of the line before that
} LevelFile;

// The picture is measured where it stands, and built once the whole legend is known.
bool jumper_picture_measure(LevelFile *file);
bool jumper_picture_build(LevelFile *file);
