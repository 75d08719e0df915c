#include "render/glyph_cache.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "render/computed.h"

enum { SPARE_WEIGHTS = 8 }; // a row's last vector may run over

// Returns how many rows are new.
static int survey(Mask *mask)
{
    const Bitmap *bitmap = &mask->bitmap;
    int count = 0;
    mask->one_bit = true;
    bool inked = false;
    for (int y = 0; y < bitmap->height; y++) {
        const uint8_t *row = bitmap_at(bitmap, 0, y);
        bool is_new = y == 0 || memcmp(row, row - bitmap->width, (size_t)bitmap->width) != 0;
        inked &= !is_new;
        for (int x = 0; is_new && x < bitmap->width; x++) {
            mask->one_bit &= row[x] == 0 || row[x] == 255;
            inked |= row[x] != 0;
        }
        mask->new_rows[y / 64] |= (uint64_t)is_new << y % 64;
        mask->inked_rows[y / 64] |= (uint64_t)inked << y % 64;
        count += is_new;
    }
    return count;
}

static void weigh(Mask *mask, int new_rows)
{
    const Bitmap *bitmap = &mask->bitmap;
    mask->weights =
        allocate((size_t)new_rows * (size_t)bitmap->width + SPARE_WEIGHTS, sizeof(uint32_t));
    mask->row_starts = allocate((size_t)bitmap->height, sizeof(uint32_t));
    uint32_t count = 0;
    for (int y = 0; y < bitmap->height; y++) {
        for (int x = 0; x < bitmap->width && mask_rows_from(mask->new_rows, y) & 1; x++) {
            uint32_t coverage = *bitmap_at(bitmap, x, y);
            mask->weights[count++] =
                mask->one_bit ? coverage * 0x01010101 : (coverage + (coverage >> 7)) * 0x10001;
        }
        mask->row_starts[y] = count - (uint32_t)bitmap->width;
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
            free(mask->row_starts);
            free(mask);
        }
    }
}
