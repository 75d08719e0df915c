// Unifont is optional, so our games and screens may draw nothing that only it has.
#include <glob.h>
#include <stdlib.h>

#include "base/assets.h"
#include "base/text.h"
#include "base/utf8.h"
#include "platform/storage/files.h"
#include "render/computed.h"
#include "support/scratch.h"
#include "support/testing.h"

static bool is_ours(Glyph glyph)
{
    const char *font = asset_find("fonts/cellcade-8x16.bdf")->text;
    Bitmap cell = bitmap_new(8, 16);
    bool computed = computed_draw(glyph, &cell);
    bitmap_free(&cell);
    return computed || strstr(font, FORMAT("\nENCODING %u\n", glyph));
}

static int count_borrowed(const char *path)
{
    char *text = file_read_text(path, MEBIBYTE);
    assert_non_null(text);
    int borrowed = 0;
    for (const char *next = text; *next;) {
        Glyph glyph = utf8_next(&next);
        if (glyph > '~' && !is_ours(glyph)) {
            print_message("%s has U+%04X, which our font lacks\n", path, glyph);
            borrowed++;
        }
    }
    free(text);
    return borrowed;
}

TEST(every_symbol_in_the_games_and_screens_is_in_our_font)
{
    glob_t found;
    glob(source_path("src/{app,canvas,engine,games,shell}/{,*/,*/*/}*.{c,h,txt}"), GLOB_BRACE, NULL,
         &found);
    assert_true(found.gl_pathc > 200);
    int borrowed = 0;
    for (size_t i = 0; i < found.gl_pathc; i++)
        borrowed += count_borrowed(found.gl_pathv[i]);
    globfree(&found);
    assert_int_equal(borrowed, 0);
}
