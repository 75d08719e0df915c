// Reads an owner's PNG file.
#pragma once

#include "base/problems.h"
#include "canvas/mosaic.h"

enum { LARGEST_PICTURE_SIDE = 4096, LARGEST_PICTURE_MIB = 32 };

// The caller frees its pixels. It has none, after reporting why, if it cannot be read.
Picture picture_read(const char *path, Problems *problems);
