// Paints tiles of one band from their bins.
#pragma once

#include "render/bins.h"
#include "render/surface.h"

#if defined __arm__ && !defined __ARM_NEON && !defined __SOFTFP__
#define NEON_IS_OPTIONAL
#endif

// Returns how many pixels it wrote.
typedef size_t ComposeBand(const Bins *bins, int band, Bits tiles, const Layout *layout,
                           const Surface *target);

// One source, built for vectors of 128 bits (NEON, SSE2 or plain registers) and for AVX2;
// and once more for NEON, in a 32-bit build that cannot count on it.
ComposeBand compose_narrow, compose_wide, compose_neon;
ComposeBand *compose_fastest(void); // on this processor

void compose_finish(void); // before the buffer is shown
