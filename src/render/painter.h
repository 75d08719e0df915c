// Cells to pixels. The screen is cut into tiles, and a tile is painted only when what it shows has
// changed since that buffer last held it.
#pragma once

#include "render/compose.h"

enum { PAINTER_BUFFERS = 2 };

typedef struct Painter Painter;

// The fonts must outlive it. It knows nothing yet of what either buffer holds.
Painter *painter_new(Fonts *fonts, Layout layout);
void painter_free(Painter *painter);

// Takes in the next frame. False if it looks just like the one before.
bool painter_prepare(Painter *painter, const Frame *frame);
// Brings buffer 0 or 1 up to the prepared frame, and returns the bytes written.
size_t painter_paint(Painter *painter, const Surface *target, int buffer);
// Takes both buffers to hold anything at all, as they do at first.
void painter_forget(Painter *painter);
// For a benchmark's peer, which is then given the same tiles and cells.
void painter_compose_by(Painter *painter, ComposeBand *compose);
