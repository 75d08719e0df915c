// Reads an owner's PNG file.
#pragma once

#include "base/problems.h"
#include "canvas/mosaic.h"

enum { LARGEST_PICTURE_SIDE = 4096, LARGEST_PICTURE_MIB = 32 };

// Empty, after reporting why, if it cannot.
Mosaic picture_read(const char *path, int most_cols, int most_rows, Arena *arena,
                    Problems *problems);
