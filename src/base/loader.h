// What a game is given, once, to turn its text files into art and levels.
#pragma once

#include "base/assets.h"
#include "base/memory.h"

typedef struct {
    Arena arena; // outlives every game
    Problems *problems;
    TextFiles own_levels;     // from the folder that the owner names in the INI
    TextFiles dropped_levels; // from levels/GAME/ beside it
    size_t owners_bytes;      // read so far
    bool thorough;            // there is time for slow checks of the owner's levels
} Loader;

// A built-in file, by its path in the source tree. A missing one is reported, and empty.
TextFile loader_file(Loader *loader, const char *name);
