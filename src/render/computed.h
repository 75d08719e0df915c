// Box, block, shade and octant glyphs, computed for the cell so that they join in any font.
#pragma once

#include "canvas/glyph.h"
#include "render/bitmap.h"

// Draws into a clear bitmap, with no anti-aliasing. False for a glyph that needs a font.
bool computed_draw(Glyph glyph, Bitmap *cell);
