// The plainest painter there can be: each pixel of each cell, in order, every time.
#pragma once

#include "render/glyph_cache.h"
#include "render/surface.h"

void plain_paint(const Frame *frame, GlyphCache *glyphs, const Surface *target);
bool surfaces_match(const Surface *a, const Surface *b);
