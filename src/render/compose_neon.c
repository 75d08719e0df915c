// 32-bit Raspberry Pi OS builds for the first Pi, which has no NEON. All later ones do.
#include "render/compose.h"

#ifdef NEON_IS_OPTIONAL
#pragma GCC target("arch=armv7-a,fpu=neon")
#ifndef __ARM_NEON
#error "the compiler has not turned NEON on"
#endif
#define LANES 4
#define COMPOSE_BAND compose_neon
#include "render/compose_band.h"
#endif
