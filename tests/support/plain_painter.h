// The plainest painter there can be: each pixel of each cell, in order, every time.
#pragma once

#include "render/placement.h"
#include "render/surface.h"

// `placed` has room for every cell. Returns how many show.
int place_cells(const Frame *frame, GlyphCache *glyphs, Placed *placed);

void plain_paint(const Frame *frame, GlyphCache *glyphs, const Surface *target);
bool surfaces_match(const Surface *a, const Surface *b);
