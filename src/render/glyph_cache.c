#include "render/glyph_cache.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "render/computed.h"

enum { SPARE_WEIGHTS = 8 }; // a row's last vector may run over

static bool begins_run(const Bitmap *bitmap, int y)
{
    return y == 0 ||
           memcmp(bitmap_at(bitmap, 0, y), bitmap_at(bitmap, 0, y - 1), (size_t)bitmap->width) != 0;
}

// Returns how many runs there are.
static int survey(Mask *mask)
{
    const Bitmap *bitmap = &mask->bitmap;
    int count = 0;
    mask->one_bit = true;
    for (int y = 0; y < bitmap->height; y++) {
        if (!begins_run(bitmap, y))
            continue;
        const uint8_t *row = bitmap_at(bitmap, 0, y);
        for (int x = 0; x < bitmap->width; x++)
            mask->one_bit &= row[x] == 0 || row[x] == 255;
        count++;
    }
    return count;
}

static void weigh(Mask *mask, int runs)
{
    const Bitmap *bitmap = &mask->bitmap;
    uint32_t *next = mask->weights =
        allocate((size_t)runs * (size_t)bitmap->width + SPARE_WEIGHTS, sizeof(uint32_t));
    mask->rows = allocate((size_t)bitmap->height, sizeof(MaskRow));
    for (int y = 0; y < bitmap->height;) {
        MaskRow run = {next, 1, false};
        while (y + run.length < bitmap->height && !begins_run(bitmap, y + run.length))
            run.length++;
        for (int x = 0; x < bitmap->width; x++) {
            uint32_t coverage = *bitmap_at(bitmap, x, y);
            *next++ =
                mask->one_bit ? coverage * 0x01010101 : (coverage + (coverage >> 7)) * 0x10001;
            run.inked |= coverage != 0;
        }
        for (; run.length > 0; run.length--)
            mask->rows[y++] = run;
    }
}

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

Mask *glyph_cache_build(const GlyphCache *cache, Glyph glyph, unsigned cut, Point size)
{
    int rotation = cache->cuts[cut].rotation;
    bool sideways = rotation % 180 != 0;
    Bitmap upright = sideways ? bitmap_new(size.y, size.x) : bitmap_new(size.x, size.y);
    if (!computed_draw(glyph, &upright))
        draw_letter(cache, glyph, cache->cuts[cut].pitch, &upright);

    Mask *mask = allocate(1, sizeof *mask);
    mask->bitmap = upright;
    if (rotation != 0) {
        mask->bitmap = bitmap_rotated(&upright, rotation);
        bitmap_free(&upright);
    }
    weigh(mask, survey(mask));
    return mask;
}

void glyph_cache_clear(GlyphCache *cache)
{
    for (int i = 0; i < GLYPH_CACHE_BUCKETS; i++) {
        while (cache->buckets[i]) {
            Mask *mask = cache->buckets[i];
            cache->buckets[i] = mask->next;
            bitmap_free(&mask->bitmap);
            free(mask->weights);
            free(mask->rows);
            free(mask);
        }
    }
}
