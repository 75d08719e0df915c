// LANES pixels at a time, in the compiler's vector types. Whoever includes this defines LANES.
#pragma once

#include <string.h>
#ifdef __SSE2__
#include <immintrin.h>
#elif defined __ARM_NEON
#include <arm_neon.h>
#endif

#include "render/grid.h"

typedef uint32_t Pixels __attribute__((vector_size(LANES * 4)));
typedef uint16_t Halves __attribute__((vector_size(LANES * 4)));
typedef uint16_t ShortPixels __attribute__((vector_size(LANES * 2)));
// Unlike memcpy, this tells the compiler that a store leaves all but pixels alone.
typedef uint32_t LoosePixels __attribute__((vector_size(LANES * 4), aligned(4)));

ALWAYS_INLINE Pixels load(const uint32_t *from)
{
    return *(const LoosePixels *)from;
}

ALWAYS_INLINE void store(uint32_t *to, Pixels pixels)
{
    *(LoosePixels *)to = pixels;
}

// `count` is a constant, and either a multiple of LANES or fewer.
ALWAYS_INLINE void store_many(uint32_t *to, int count, Pixels colour)
{
    if (count < LANES)
        memcpy(to, &colour, (size_t)count * sizeof *to);
#pragma GCC unroll 4
    for (int x = 0; x + LANES <= count; x += LANES)
        store(to + x, colour);
}

ALWAYS_INLINE void store_bytes(void *to, Pixels pixels)
{
    memcpy(to, &pixels, sizeof pixels);
}

#if defined __SSE2__ || defined __ARM_NEON
enum { HAS_VECTORS = true };
#else
enum { HAS_VECTORS = false };
#endif

enum { CACHE_LINE = 64, LINE_VECTORS = CACHE_LINE / sizeof(Pixels) };

// A cache line's pixels. Given its own type, 32-bit ARM moves them all in one instruction.
typedef struct __attribute__((may_alias)) {
#if defined __ARM_NEON && defined __arm__
    uint32x4x4_t vectors;
#else
    Pixels vectors[LINE_VECTORS];
#endif
} Line;

ALWAYS_INLINE void copy_line(Line *to, const Line *from)
{
#ifdef __SSE2__ // GCC would take no more than 16 bytes at a time
#pragma GCC unroll 4
    for (int i = 0; i < LINE_VECTORS; i++)
        to->vectors[i] = from->vectors[i];
#else
    *to = *from;
#endif
}

// For whole cache lines that will not be read: x86 can then skip fetching them.
ALWAYS_INLINE void stream(void *to, const Line *line)
{
#ifdef __SSE2__
#pragma GCC unroll 4
    for (int i = 0; i < LINE_VECTORS; i++)
#if LANES == 8
        _mm256_stream_si256((__m256i *)to + i, (__m256i)line->vectors[i]);
#else
        _mm_stream_si128((__m128i *)to + i, (__m128i)line->vectors[i]);
#endif
#else
    *(Line *)to = *line;
#endif
}

ALWAYS_INLINE void finish_streams(void)
{
#ifdef __SSE2__
    _mm_sfence();
#endif
}

ALWAYS_INLINE Pixels splat(uint32_t value)
{
    return (Pixels){0} + value;
}

// All ones in the first `count` lanes.
ALWAYS_INLINE Pixels first_lanes(int count)
{
    static const uint32_t ones_then_zeros[16] = {~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U};
    return load(ones_then_zeros + 8 - min(count, LANES));
}

ALWAYS_INLINE Pixels choose(Pixels mask, Pixels where_set, Pixels elsewhere)
{
    return elsewhere ^ ((elsewhere ^ where_set) & mask);
}

// As colour_mix, with a weight from 0 to 256 in both halves of each lane.
ALWAYS_INLINE Pixels blend(Pixels weights, Pixels over, Pixels under)
{
    Halves weight = (Halves)weights, to = (Halves)over, from = (Halves)under;
    Halves low = (from << 8) + ((to & 0xff) - (from & 0xff)) * weight;
    Halves high = (from & 0xff00) + ((to >> 8) - (from >> 8)) * weight;
    return (Pixels)(low >> 8 | (high & 0xff00));
}
