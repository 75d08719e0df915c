#include "render/compose.h"

#ifdef __x86_64__
#include <immintrin.h>
#ifdef __clang__ // which builds the fuzzers
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2"))), apply_to = function)
#else
#pragma GCC target("avx2,bmi,bmi2")
#endif
#define LANES 8
#define COMPOSE_BAND compose_wide
#include "render/compose_band.h"
#ifdef __clang__
#pragma clang attribute pop
#endif
#endif
