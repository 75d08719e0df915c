#pragma once

#include "base/random.h"
#include "canvas/frame.h"

// The layer offset, on axis 0 or 1, of a screen shake with `ticks_left` to run.
static inline int shake_offset(int ticks_left, int axis)
{
    int reach = clamp(ticks_left, 0, 12) * PIXELS(1) / 8;
    return (int)(random_at(ticks_left / 2, axis) % (unsigned)(2 * reach + 1)) - reach;
}
