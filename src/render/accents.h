// Builds an accented letter from one of our own and its marks, all of one size.
#pragma once

#include <stdbool.h>

#include "render/bitmap.h"

// The marks are in Unicode's order. One that is drawn in the upper half of its
// cell is stacked over the letter, which is pressed lower if they would not fit. A horn goes on the
// letter's shoulder. Any other stays where it is drawn.
void accents_add(Bitmap *letter, const uint32_t *codes, const Bitmap *marks, int count);
bool accent_goes_above(const Bitmap *mark);
