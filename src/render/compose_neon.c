// 32-bit Raspberry Pi OS builds for the first Pi, which has no NEON. All later ones do.
#include "render/compose.h"

#ifdef NEON_IS_OPTIONAL
#pragma GCC target("arch=armv7-a+simd")
#define LANES 4
#define COMPOSE_BAND compose_neon
#include "render/compose_band.h"
#endif
