// A game's levels, built in and the owner's. A broken file is reported and left out.
#pragma once

#include "base/loader.h"

typedef enum {
    LEVELS_BUILT_IN,
    LEVELS_OWN,     // the owner's, which have their own score tables
    LEVELS_MISSING, // the mode is hidden
} LevelSource;

typedef struct {
    const void **levels; // in the order of their files' names
    int count;
    LevelSource source;
} Levels;

typedef struct {
    Levels built_in, own, dropped;
} LevelShelf;

// NULL after reporting why the file will not do.
typedef const void *(*LevelReader)(TextFile file, Arena *arena, Problems *problems);

LevelShelf levels_load(Loader *loader, const char *built_in_folder, LevelReader read);
// Those that `suit` a mode (NULL for all).
Levels levels_select(Loader *loader, Levels all, bool (*suit)(const void *level));
Levels levels_join(Loader *loader, Levels first, Levels second);
// Of the levels that suit: the owner's if there is one, or else ours.
Levels levels_choose(Loader *loader, LevelShelf shelf, bool (*suit)(const void *level));
