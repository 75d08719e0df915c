// Integer helpers. They give the same answers on every processor, so rules may use them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum { FULL_TURN = 256, SINE_ONE = 256 };

static inline int min(int a, int b)
{
    return a < b ? a : b;
}
static inline int max(int a, int b)
{
    return a > b ? a : b;
}
static inline int clamp(int value, int low, int high)
{
    return min(max(value, low), high);
}
static inline int sign(int value)
{
    return (value > 0) - (value < 0);
}

// Division and remainder that round down, for a positive divisor.
static inline int floor_div(int value, int divisor)
{
    return value / divisor - (value % divisor < 0);
}
static inline int wrap(int value, int divisor)
{
    return (value % divisor + divisor) % divisor;
}

static inline int approach(int value, int target, int step)
{
    return value + clamp(target - value, -step, step);
}

static inline int scaled(int value, int part, int whole)
{
    return (int)((int64_t)value * part / whole);
}

// The value `part / whole` of the way from `from` to `to`, stopping at both ends.
static inline int lerp(int from, int to, int part, int whole)
{
    return from + scaled(to - from, clamp(part, 0, whole), whole);
}

// As lerp, but slowing as it arrives.
static inline int ease_out(int from, int to, int part, int whole)
{
    int left = whole - clamp(part, 0, whole);
    return lerp(to, from, left * left, whole * whole);
}

// An angle counts FULL_TURN to the circle; the result lies within +-SINE_ONE.
int sine(int angle);
static inline int cosine(int angle)
{
    return sine(angle + FULL_TURN / 4);
}

int square_root(int64_t value);

typedef struct {
    int x, y;
} Point;

typedef struct {
    int x, y, width, height;
} Rect;

static inline bool rect_overlaps(Rect a, Rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static inline Rect rect_intersection(Rect a, Rect b)
{
    int x = max(a.x, b.x), y = max(a.y, b.y);
    return (Rect){x, y, max(0, min(a.x + a.width, b.x + b.width) - x),
                  max(0, min(a.y + a.height, b.y + b.height) - y)};
}
