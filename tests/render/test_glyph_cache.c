#include "render/glyph_cache.h"
#include "support/testing.h"

static const Point cell = {22, 44};

static GlyphCache *cache_open(void)
{
    static GlyphCache cache;
    cache = (GlyphCache){.fonts = fonts_open()};
    glyph_cache_cut(&cache, (Point){cell.x * SUBPIXELS, cell.y * SUBPIXELS}, 0);
    return &cache;
}

static void cache_close(GlyphCache *cache)
{
    glyph_cache_clear(cache);
    fonts_close(cache->fonts);
}

static size_t bytes_held(const GlyphCache *cache)
{
    size_t bytes = 0;
    for (int i = 0; i < GLYPH_CACHE_BUCKETS; i++)
        for (const Mask *mask = cache->buckets[i]; mask; mask = mask->next)
            bytes += mask->bytes;
    return bytes;
}

static const Mask *find_han(GlyphCache *cache, int number)
{
    return glyph_cache_find(cache, U'一' + (Glyph)number, 0, (Point){2 * cell.x, cell.y});
}

TEST(patches_cover_a_sharp_glyphs_ink_once_and_nothing_else)
{
    GlyphCache *cache = cache_open();
    for (Glyph glyph = U'─'; glyph <= GLYPH_OCTANT + OCTANT_FULL;
         glyph = glyph == U'▟' ? GLYPH_OCTANT : glyph + 1) {
        const Mask *mask = glyph_cache_find(cache, glyph, 0, cell);
        assert_true(glyph < GLYPH_OCTANT || (!mask->rows && mask->patch_count <= 4));
        for (int i = 0; i < cell.x * cell.y && !mask->rows; i++) {
            int x = i % cell.x, y = i / cell.x, coats = 0;
            for (const Patch *p = mask->patches; p < mask->patches + mask->patch_count; p++)
                coats += x >= p->left && x < p->right && y >= p->top && y < p->bottom;
            assert_int_equal(coats * 255, *bitmap_at(&mask->bitmap, x, y));
        }
    }
    Patch ink = glyph_cache_find(cache, GLYPH_OCTANT + octant_bit(1, 2), 0, cell)->ink;
    assert_memory_equal(&ink, (&(Patch){11, 22, 22, 33}), sizeof ink);
    cache_close(cache);
}

TEST(a_long_list_of_chinese_titles_does_not_fill_the_memory)
{
    GlyphCache *cache = cache_open();
    const Mask *heading = find_han(cache, 0);
    size_t all = 0, most = 0;
    for (int number = 1; number < 1200; number++) {
        glyph_cache_trim(cache);
        assert_ptr_equal(find_han(cache, 0), heading);
        all += find_han(cache, number)->bytes;
        most = bytes_held(cache) > most ? bytes_held(cache) : most;
    }
    assert_true(all > 6 << 20);
    assert_true(most < 5 << 19);
    cache_close(cache);
}

TEST(a_screen_of_many_glyphs_keeps_them_all)
{
    GlyphCache *cache = cache_open();
    for (int frame = 0; frame < 3; frame++) {
        glyph_cache_trim(cache);
        for (int number = 0; number < 400; number++)
            find_han(cache, number);
        assert_int_equal(cache->bytes_since_sweep > 0, frame == 0);
    }
    cache_close(cache);
}
