// The monotonic clock, which also stamps input events and page flips.
#pragma once

#include <stdint.h>
#include <time.h>

typedef int64_t Nanoseconds;

#define MILLISECOND ((Nanoseconds)1000000)
#define SECOND (1000 * MILLISECOND)
#define NEVER INT64_MAX

static inline Nanoseconds clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec;
}

static inline struct timespec timespec_of(Nanoseconds time)
{
    return (struct timespec){(time_t)(time / SECOND), (long)(time % SECOND)};
}

static inline Nanoseconds earlier(Nanoseconds a, Nanoseconds b)
{
    return a < b ? a : b;
}
static inline Nanoseconds later(Nanoseconds a, Nanoseconds b)
{
    return a > b ? a : b;
}
