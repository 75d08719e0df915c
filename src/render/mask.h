// A glyph's ink, in the form that is quickest to paint.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "render/bitmap.h"

typedef struct {
    int16_t left, top, right, bottom;
} Patch;

// Rows that are alike, one after another, are a run, and share their weights.
typedef struct {
    const uint32_t *weights; // for each pixel, from 0 to 256 in both halves of a word
    uint64_t runs; // a bit for this row and each of the next 63, set if a run begins there
} MaskRow;

// A sharp glyph is a few patches. A smooth one, which covers some pixels in part, has rows.
typedef struct Mask {
    uint64_t key, look; // these and the next two are the cache's; the look is the key's hash
    struct Mask *next;  // in its bucket
    bool seen;
    Patch ink; // its bounds
    int patch_count;
    const MaskRow *rows;
    size_t bytes;
    Bitmap bitmap; // for the painters that ours is checked against
    Patch patches[];
} Mask;

Mask *mask_new(Bitmap bitmap); // which it keeps
void mask_free(Mask *mask);
