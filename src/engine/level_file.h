// The document that every game's levels are written in: a version line, keys, then [sections].
#pragma once

#include "base/fields.h"

enum { PICTURE_MAX_COLS = 400, PICTURE_MAX_ROWS = 64 };

// A key that is left out keeps the value that it had.
typedef struct {
    const char *key, *what;   // "time", "the time"
    void *value;              // an int or an enum; for words, as field_words wants it
    int low, high;            // of a number
    const char *const *names; // of a choice
    int most_characters;      // of words
} LevelKey;

// Sections come once each and in order, but an optional one anywhere and any number of times.
typedef struct {
    const char *heading;
    bool (*read)(void *draft, Reader *reader); // as far as the next heading
    bool optional;
} LevelSection;

typedef struct {
    int version;
    const LevelKey *keys;         // ends with {0}
    const LevelSection *sections; // ends with {0}
} LevelFormat;

// Reports the first mistake, and gives false.
bool level_file_read(Reader *reader, LevelFormat format, void *draft);

// In a section of words or numbers: the next row without its comment, or NULL after the last.
char *level_next_row(Reader *reader);

// A section in which each character is a tile.
typedef struct {
    int most_cols, most_rows;
    bool keeps_empty_rows; // except at its end

    int cols, rows;
    char text[PICTURE_MAX_ROWS][PICTURE_MAX_COLS + 1];
    int heading_line, lines[PICTURE_MAX_ROWS];
} LevelPicture;

bool level_picture_read(LevelPicture *picture, Reader *reader);
// The reader, set to report a problem at a row; at -1, the heading.
Reader *level_picture_at(const LevelPicture *picture, Reader *reader, int row);
