#include "render/compose.h"

#ifdef __x86_64__
#pragma GCC target("avx2,bmi,bmi2")
#define LANES 8
#define COMPOSE_BAND compose_wide
#include "render/compose_band.h"
#endif
