// The text files built into the program, named by their path in the source tree.
#pragma once

#include "base/reader.h"

typedef struct {
    const TextFile *files;
    int count;
} TextFiles;

// Written by tools/embed, in order of name.
extern const TextFiles all_assets;

const TextFile *asset_find(const char *name); // NULL if there is none
TextFiles assets_under(const char *folder);   // in order of name
