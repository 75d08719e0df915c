#define LANES 4
#define COMPOSE_BAND compose_narrow
#include "render/compose_band.h"

#ifdef __x86_64__
#include <sys/platform/x86.h>
#endif

ComposeBand *compose_fastest(void)
{
#ifdef __x86_64__
    if (CPU_FEATURE_ACTIVE(AVX2) && CPU_FEATURE_ACTIVE(BMI1) && CPU_FEATURE_ACTIVE(BMI2))
        return compose_wide;
#endif
    return compose_narrow;
}

void compose_finish(void)
{
    finish_streams();
}
