#include "render/glyph_cache.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "render/computed.h"

static Mask *build_mask(GlyphCache *cache, Glyph glyph, bool miniature)
{
    int columns = glyph < GLYPH_OCTANT ? max(1, character_columns(glyph)) : 1;
    Bitmap upright = bitmap_new(columns * cache->layout.cell_width >> miniature,
                                cache->layout.cell_height >> miniature);
    if (!computed_draw(glyph, &upright))
        fonts_draw(cache->fonts, glyph, &upright);

    Mask *mask = allocate(1, sizeof *mask);
    mask->bitmap = bitmap_rotated(&upright, cache->layout.rotation);
    bitmap_free(&upright);

    const Bitmap *bitmap = &mask->bitmap;
    mask->one_bit = true;
    for (int i = 0; i < bitmap->width * bitmap->height; i++)
        mask->one_bit &= bitmap->coverage[i] == 0 || bitmap->coverage[i] == 255;
    for (int y = 1; y < bitmap->height; y++)
        if (memcmp(bitmap_at(bitmap, 0, y), bitmap_at(bitmap, 0, y - 1), (size_t)bitmap->width) !=
            0)
            mask->new_rows[y / 64] |= (uint64_t)1 << y % 64;
    return mask;
}

const Mask *glyph_cache_find(GlyphCache *cache, Glyph glyph, bool miniature)
{
    uint32_t key = glyph * 2 + miniature;
    Mask **bucket = &cache->buckets[(key + (key >> 12)) % GLYPH_CACHE_BUCKETS];
    for (const Mask *mask = *bucket; mask; mask = mask->next)
        if (mask->key == key)
            return mask;

    Mask *mask = build_mask(cache, glyph, miniature);
    mask->key = key;
    mask->next = *bucket;
    return *bucket = mask;
}

void glyph_cache_clear(GlyphCache *cache)
{
    for (int i = 0; i < GLYPH_CACHE_BUCKETS; i++) {
        while (cache->buckets[i]) {
            Mask *mask = cache->buckets[i];
            cache->buckets[i] = mask->next;
            bitmap_free(&mask->bitmap);
            free(mask);
        }
    }
}
