#include "render/glyph_cache.h"

#include <string.h>

#include "base/utf8.h"
#include "render/computed.h"

enum { BYTES_BETWEEN_SWEEPS = 1 << 20 };

// Our fonts are sharp at multiples of 4x8, and can spare their top row. They can spare their last
// column too, but then letters touch: that is only for a few cells, or where blur would be worse.
static Point letter_size(Point pitch)
{
    Point size = {max(1, pitch.x / SUBPIXELS), max(1, pitch.y / SUBPIXELS)};
    int spare = pitch.x % SUBPIXELS;
    return (Point){size.x + (size.x % 4 == 3 && spare > (size.x == 3 ? 0 : SUBPIXELS / 2)),
                   size.y + (size.y % 8 == 7)};
}

// A letter looks the same in every cell: only the gap after it varies.
static void draw_letter(const GlyphCache *cache, Glyph glyph, Point pitch, Bitmap *cell)
{
    Point size = letter_size((Point){max(1, character_columns(glyph)) * pitch.x, pitch.y});
    // A terminal program's cells may be smaller than the stage's.
    size.x = cell->width + 1 < size.x ? cell->width : size.x;
    size.y = cell->height + 1 < size.y ? cell->height : size.y;
    Bitmap letter = bitmap_new(size.x, size.y);
    fonts_draw(cache->fonts, glyph, &letter);
    int top = max(0, letter.height - cell->height);
    for (int y = top; y < letter.height; y++)
        memcpy(bitmap_at(cell, 0, y - top), bitmap_at(&letter, 0, y),
               (size_t)min(letter.width, cell->width));
    bitmap_free(&letter);
}

unsigned glyph_cache_cut(GlyphCache *cache, Point pitch, int rotation)
{
    Cut wanted = {pitch, rotation};
    for (unsigned cut = 0; cut < cache->cut_count; cut++)
        if (memcmp(&cache->cuts[cut], &wanted, sizeof wanted) == 0)
            return cut;
    if (cache->cut_count < MAX_CUTS)
        cache->cuts[cache->cut_count++] = wanted;
    return cache->cut_count - 1;
}

Mask *glyph_cache_build(GlyphCache *cache, Glyph glyph, unsigned cut, Point size)
{
    int rotation = cache->cuts[cut].rotation;
    bool sideways = rotation % 180 != 0;
    Bitmap upright = sideways ? bitmap_new(size.y, size.x) : bitmap_new(size.x, size.y);
    if (!computed_draw(glyph, &upright))
        draw_letter(cache, glyph, cache->cuts[cut].pitch, &upright);

    Mask *mask = mask_new(bitmap_rotated(&upright, rotation));
    bitmap_free(&upright);
    cache->bytes_since_sweep += mask->bytes;
    return mask;
}

static void sweep(GlyphCache *cache, bool spare_seen)
{
    for (int i = 0; i < GLYPH_CACHE_BUCKETS; i++) {
        for (Mask **link = &cache->buckets[i], *mask; (mask = *link);) {
            if (mask->seen && spare_seen) {
                mask->seen = false;
                link = &mask->next;
            } else {
                *link = mask->next;
                mask_free(mask);
            }
        }
    }
    cache->bytes_since_sweep = 0;
}

void glyph_cache_trim(GlyphCache *cache)
{
    if (cache->bytes_since_sweep > BYTES_BETWEEN_SWEEPS)
        sweep(cache, true);
}

void glyph_cache_clear(GlyphCache *cache)
{
    sweep(cache, false);
}
