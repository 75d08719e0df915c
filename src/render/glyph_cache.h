// Glyphs as the painter wants them: at the cell's size, and already rotated.
#pragma once

#include "engine/glyph.h"
#include "render/fonts.h"
#include "render/layout.h"

typedef struct Mask {
    Bitmap bitmap;
    bool one_bit;
    // Bit N of the array is set where row N differs from the one above.
    uint64_t new_rows[4];
    uint32_t key;
    struct Mask *next;
} Mask;

enum { GLYPH_CACHE_BUCKETS = 1024 };

typedef struct {
    Fonts *fonts;
    Layout layout;
    Mask *buckets[GLYPH_CACHE_BUCKETS];
} GlyphCache;

const Mask *glyph_cache_find(GlyphCache *cache, Glyph glyph, bool miniature);
void glyph_cache_clear(GlyphCache *cache);

// new_rows from `row` on, as far as 64 bits go.
static inline uint64_t mask_new_rows_from(const Mask *mask, int row)
{
    int word = row / 64, shift = row % 64;
    return mask->new_rows[word] >> shift | (shift ? mask->new_rows[word + 1] << (64 - shift) : 0);
}
