// Glyphs as the painter wants them: at the cell's size, and already rotated.
#pragma once

#include "canvas/glyph.h"
#include "render/fonts.h"
#include "render/layout.h"

enum { GLYPH_CACHE_BUCKETS = 1024, MAX_CUTS = 64 };

// Rows that are alike, one after another, are a run, and share their weights.
typedef struct {
    const uint32_t *weights;
    uint16_t length; // of the run, from this row on
    bool inked;
} MaskRow;

typedef struct Mask {
    uint32_t key, size;
    bool one_bit;
    struct Mask *next;
    // A word for each pixel of each run. If one_bit it is all ones or zeros, and
    // otherwise it has a weight from 0 to 256 in both halves.
    uint32_t *weights;
    MaskRow *rows;
    Bitmap bitmap;
} Mask;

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
    Mask *buckets[GLYPH_CACHE_BUCKETS];
} GlyphCache;

unsigned glyph_cache_cut(GlyphCache *cache, Point pitch, int rotation); // its number
Mask *glyph_cache_build(const GlyphCache *cache, Glyph glyph, unsigned cut, Point size);
void glyph_cache_clear(GlyphCache *cache);

// `size` is the cell's in the buffer.
static inline const Mask *glyph_cache_find(GlyphCache *cache, Glyph glyph, unsigned cut, Point size)
{
    uint32_t key = glyph + (cut << 22) + ((uint32_t)((size.x & 1) * 2 + (size.y & 1)) << 29);
    uint32_t both = (uint32_t)(size.x << 16 | size.y);
    Mask **link = &cache->buckets[(key + (key >> 12) + (key >> 22)) % GLYPH_CACHE_BUCKETS];
    while (*link && ((*link)->key != key || (*link)->size != both))
        link = &(*link)->next;
    if (!*link) {
        *link = glyph_cache_build(cache, glyph, cut, size);
        (*link)->key = key;
        (*link)->size = both;
    }
    return *link;
}
