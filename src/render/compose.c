#define LANES 4
#define COMPOSE_BAND compose_narrow
#include "render/compose_band.h"

#ifdef __x86_64__
#include <sys/platform/x86.h>
#elif defined NEON_IS_OPTIONAL
#include <sys/auxv.h>
#endif

ComposeBand *compose_fastest(void)
{
#ifdef __x86_64__
    if (CPU_FEATURE_ACTIVE(AVX2) && CPU_FEATURE_ACTIVE(BMI1) && CPU_FEATURE_ACTIVE(BMI2))
        return compose_wide;
#elif defined NEON_IS_OPTIONAL
    if (getauxval(AT_HWCAP) & HWCAP_ARM_NEON)
        return compose_neon;
#endif
    return compose_narrow;
}

void compose_finish(void)
{
    finish_streams();
}
