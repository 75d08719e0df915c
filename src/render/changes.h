// Finds where a frame may look different from the one before, by comparing their cells.
#pragma once

#include "render/grid.h"

// Adds those places to `tiles`, a set for each band, and makes `kept` a copy of `frame`.
// Says of each layer whether it is just as it was, and where it was in the frame.
void changes_mark(Frame *kept, const Frame *frame, const Layout *layout, const Grid *grid,
                  Bits *tiles, bool settled[FRAME_MAX_LAYERS]);
