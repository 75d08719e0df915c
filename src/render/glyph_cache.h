// Glyphs as the painter wants them: at the cell's size, and already rotated.
#pragma once

#include "canvas/glyph.h"
#include "render/fonts.h"
#include "render/hash.h"
#include "render/layout.h"
#include "render/mask.h"

enum { BUCKET_BITS = 12, GLYPH_CACHE_BUCKETS = 1 << BUCKET_BITS, MAX_CUTS = 64 };

// A size and a way up for letters. There is one for each stage and window that has been seen.
typedef struct {
    Point pitch;
    int rotation;
} Cut;

typedef struct {
    Fonts *fonts;
    Layout layout;
    Cut cuts[MAX_CUTS];
    unsigned cut_count;
    size_t bytes_since_sweep;
    Mask *buckets[GLYPH_CACHE_BUCKETS];
} GlyphCache;

unsigned glyph_cache_cut(GlyphCache *cache, Point pitch, int rotation); // its number
Mask *glyph_cache_build(GlyphCache *cache, Glyph glyph, unsigned cut, Point size);
// Once the cache has grown much, frees the masks that nothing has asked for meanwhile.
void glyph_cache_trim(GlyphCache *cache);
void glyph_cache_clear(GlyphCache *cache);

// `size` is the cell's in the buffer.
static inline const Mask *glyph_cache_find(GlyphCache *cache, Glyph glyph, unsigned cut, Point size)
{
    uint32_t which = glyph + (cut << 22), shape = (uint32_t)(size.x << 16 | size.y);
    uint64_t key = pair(shape, which);
    Mask **link = &cache->buckets[(which + shape * 259) * 0x9e3779b1U >> (32 - BUCKET_BITS)];
    while (*link && (*link)->key != key)
        link = &(*link)->next;
    if (!*link) {
        *link = glyph_cache_build(cache, glyph, cut, size);
        (*link)->key = key;
        (*link)->look = mix(0, key);
    }
    Mask *mask = *link;
    mask->seen = true;
    return mask;
}
