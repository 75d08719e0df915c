// Paints tiles of one band from their bins.
#pragma once

#include "render/bins.h"
#include "render/surface.h"

// Returns how many pixels it wrote.
typedef size_t ComposeBand(const Bins *bins, int band, Bits tiles, const Layout *layout,
                           const Surface *target);

// One source, built for vectors of 128 bits (NEON, SSE2 or plain registers) and for AVX2.
ComposeBand compose_narrow, compose_wide;
ComposeBand *compose_fastest(void); // on this processor

void compose_finish(void); // before the buffer is shown
