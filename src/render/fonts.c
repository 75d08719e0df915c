#include "render/fonts.h"

#include <errno.h>
#include <fcntl.h>
#include <ft2build.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include FT_FREETYPE_H

#include "base/assets.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "render/accents.h"

enum { OWN_WIDTH = 8, UNIFONT_HEIGHT = 16, UNIFONT_ASCENT = 14, LARGEST_GLYPH = 1024 };

static const char *const fallback_paths[] = {
    "/usr/share/fonts/opentype/unifont/unifont.otf",
    "/usr/share/fonts/truetype/unifont/unifont.ttf",
    "/usr/share/fonts/opentype/unifont/unifont_upper.otf",
};

struct Fonts {
    FT_Library library;
    FT_Face preferred, large, small;
    FT_Face fallbacks[COUNT(fallback_paths)];
    FT_StreamRec fallback_files[COUNT(fallback_paths)];
    bool fallbacks_opened;
};

static FT_Face open_built_in(FT_Library library, const char *name)
{
    const char *text = asset_find(name)->text;
    FT_Face face = NULL;
    if (FT_New_Memory_Face(library, (const FT_Byte *)text, (FT_Long)strlen(text), 0, &face) == 0)
        FT_Select_Size(face, 0);
    return face;
}

Fonts *fonts_open(void)
{
    Fonts *fonts = allocate(1, sizeof *fonts);
    if (FT_Init_FreeType(&fonts->library) == 0) {
        fonts->large = open_built_in(fonts->library, "fonts/cellcade-8x16.bdf");
        fonts->small = open_built_in(fonts->library, "fonts/cellcade-4x8.bdf");
    }
    return fonts;
}

void fonts_close(Fonts *fonts)
{
    if (fonts)
        FT_Done_FreeType(fonts->library);
    free(fonts);
}

const char *fonts_prefer(Fonts *fonts, const char *path)
{
    struct stat file;
    if (stat(path, &file) != 0 || access(path, R_OK) != 0)
        return strerror(errno);
    FT_Face face;
    if (!S_ISREG(file.st_mode) || FT_New_Face(fonts->library, path, 0, &face) != 0)
        return "it is not a TTF, OTF, PCF or BDF font";
    if (!face->charmap || (!FT_IS_SCALABLE(face) && FT_Select_Size(face, 0) != 0)) {
        FT_Done_Face(face);
        return "it has no Unicode or Latin-1 characters";
    }
    FT_Done_Face(fonts->preferred);
    fonts->preferred = face;
    return NULL;
}

static bool load(FT_Face face, uint32_t character, FT_Int32 flags)
{
    if (!face || FT_Get_Char_Index(face, character) == 0 ||
        FT_Load_Char(face, character, FT_LOAD_RENDER | flags) != 0)
        return false;
    const FT_Bitmap *image = &face->glyph->bitmap;
    return (image->pixel_mode == FT_PIXEL_MODE_MONO || image->pixel_mode == FT_PIXEL_MODE_GRAY) &&
           image->width <= LARGEST_GLYPH && image->rows <= LARGEST_GLYPH;
}

// Adds the loaded glyph to `box`, with its top left corner at (left, top).
static void stamp(FT_GlyphSlot slot, Bitmap *box, int left, int top)
{
    const FT_Bitmap *image = &slot->bitmap;
    Rect area = rect_intersection((Rect){left, top, (int)image->width, (int)image->rows},
                                  (Rect){0, 0, box->width, box->height});
    for (int y = area.y; y < area.y + area.height; y++) {
        const uint8_t *row = image->buffer + (ptrdiff_t)(y - top) * image->pitch;
        for (int x = area.x; x < area.x + area.width; x++) {
            int u = x - left;
            *bitmap_at(box, x, y) |= image->pixel_mode == FT_PIXEL_MODE_GRAY
                                         ? row[u]
                                         : (uint8_t)(row[u / 8] >> (7 - u % 8) & 1 ? 255 : 0);
        }
    }
}

static void fit_and_free(Bitmap *box, Bitmap *cell)
{
    bitmap_resample(box, cell);
    bitmap_free(box);
}

static int pixels(FT_Pos fixed_point)
{
    return (int)(fixed_point / 64);
}

// A combining mark has no advance, and hangs to the left of where it is put.
static int left_edge(FT_GlyphSlot slot, int box_width)
{
    int advance = pixels(slot->advance.x);
    return advance > 0 ? slot->bitmap_left + (box_width - advance) / 2
                       : (box_width - (int)slot->bitmap.width) / 2;
}

static bool draw_bitmap_face(FT_Face face, uint32_t character, Bitmap *cell)
{
    if (!load(face, character, 0))
        return false;
    const FT_Size_Metrics *metrics = &face->size->metrics;
    int advance = pixels(face->glyph->advance.x);
    Bitmap box =
        bitmap_new(clamp(max(advance, face->available_sizes[0].height / 2), 1, LARGEST_GLYPH),
                   clamp(pixels(metrics->ascender - metrics->descender), 1, LARGEST_GLYPH));
    stamp(face->glyph, &box, left_edge(face->glyph, box.width),
          pixels(metrics->ascender) - face->glyph->bitmap_top);
    fit_and_free(&box, cell);
    return true;
}

// As the font has it, with no resampling.
static bool take_own(FT_Face face, uint32_t character, Bitmap *box)
{
    if (!load(face, character, 0))
        return false;
    *box = bitmap_new((int)face->glyph->bitmap.width, (int)face->glyph->bitmap.rows);
    stamp(face->glyph, box, 0, 0);
    return true;
}

// One of our letters with our accents, so that it looks like its neighbours.
static bool draw_accented(FT_Face face, uint32_t character, Bitmap *cell)
{
    uint32_t codes[MAX_CHARACTER_PARTS];
    Bitmap parts[MAX_CHARACTER_PARTS];
    int count = character_decompose(character, codes), found = 0;
    while (count > 1 && found < count && take_own(face, codes[found], &parts[found]))
        found++;
    bool whole = count > 1 && found == count;
    if (whole && codes[0] == 'i' && accent_goes_above(&parts[count - 1])) {
        bitmap_free(parts);
        take_own(face, U'ı', parts);
    }
    if (whole) {
        accents_add(parts, codes + 1, parts + 1, count - 1);
        bitmap_resample(parts, cell);
    }
    while (found > 0)
        bitmap_free(&parts[--found]);
    return whole;
}

static bool draw_own(FT_Face face, uint32_t character, Bitmap *cell)
{
    return draw_bitmap_face(face, character, cell) || draw_accented(face, character, cell);
}

// A line of the font fills the cell's height. A letter too wide for the cell is squeezed.
static bool draw_outline_face(FT_Face face, uint32_t character, Bitmap *cell)
{
    int line = max(1, face->ascender - face->descender);
    int size = clamp(cell->height * face->units_per_EM / line, 1, cell->height);
    if (FT_Set_Pixel_Sizes(face, 0, (FT_UInt)size) != 0 ||
        !load(face, character, FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT))
        return false;
    Bitmap box =
        bitmap_new(clamp(pixels(face->glyph->advance.x), cell->width, LARGEST_GLYPH), cell->height);
    stamp(face->glyph, &box, left_edge(face->glyph, box.width),
          cell->height * face->ascender / line - face->glyph->bitmap_top);
    fit_and_free(&box, cell);
    return true;
}

// Unifont is drawn on its own 16-pixel grid. Narrow letters are thickened and raised to match ours.
static bool draw_unifont(FT_Face face, uint32_t character, Bitmap *cell)
{
    if (!load(face, character, FT_LOAD_NO_HINTING))
        return false;
    FT_GlyphSlot slot = face->glyph;
    bool narrow = pixels(slot->advance.x) <= OWN_WIDTH;
    Bitmap box = bitmap_new(narrow ? OWN_WIDTH : 2 * OWN_WIDTH, UNIFONT_HEIGHT);
    int left = left_edge(slot, box.width), top = UNIFONT_ASCENT - slot->bitmap_top;
    if (narrow) {
        top -= top > 0;
        stamp(slot, &box, max(0, left - 1), top);
    }
    stamp(slot, &box, left, top);
    fit_and_free(&box, cell);
    return true;
}

// A count of 0 is a seek, for which 0 means success.
static unsigned long read_stream(FT_Stream stream, unsigned long offset, unsigned char *out,
                                 unsigned long count)
{
    ssize_t size = pread((int)stream->descriptor.value, out, count, (off_t)offset);
    return size > 0 ? (unsigned long)size : 0;
}

static void close_stream(FT_Stream stream)
{
    close((int)stream->descriptor.value);
}

// FreeType would map the file, and a menu in Chinese would keep 3 MB of it in memory.
static FT_Face open_unifont(FT_Library library, const char *path, FT_Stream stream)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return NULL;
    *stream = (FT_StreamRec){.size = (unsigned long)lseek(fd, 0, SEEK_END),
                             .descriptor.value = fd,
                             .read = read_stream,
                             .close = close_stream};
    FT_Face face;
    if (FT_Open_Face(library, &(FT_Open_Args){FT_OPEN_STREAM, .stream = stream}, 0, &face) != 0)
        return NULL;
    FT_Set_Pixel_Sizes(face, 0, UNIFONT_HEIGHT);
    return face;
}

// Unifont is large, and most cabinets never need it.
static bool draw_fallback(Fonts *fonts, uint32_t character, Bitmap *cell)
{
    for (int i = 0; i < COUNT(fallback_paths) && !fonts->fallbacks_opened; i++)
        fonts->fallbacks[i] =
            open_unifont(fonts->library, fallback_paths[i], &fonts->fallback_files[i]);
    fonts->fallbacks_opened = true;

    for (int i = 0; i < COUNT(fallback_paths); i++)
        if (draw_unifont(fonts->fallbacks[i], character, cell))
            return true;
    return false;
}

static void draw_missing(Bitmap *cell)
{
    int edge = max(1, cell->height / 16);
    Rect outer = {edge, 3 * edge, cell->width - 2 * edge, cell->height - 6 * edge};
    bitmap_fill(cell, outer, 255);
    bitmap_fill(
        cell,
        (Rect){outer.x + edge, outer.y + edge, outer.width - 2 * edge, outer.height - 2 * edge}, 0);
}

bool fonts_draw(Fonts *fonts, uint32_t character, Bitmap *cell)
{
    FT_Face preferred = fonts->preferred;
    if (preferred && (FT_IS_SCALABLE(preferred) ? draw_outline_face
                                                : draw_bitmap_face)(preferred, character, cell))
        return true;
    if ((cell->width < OWN_WIDTH - 2 || cell->height < OWN_WIDTH + 2) &&
        draw_own(fonts->small, character, cell))
        return true;
    if (draw_own(fonts->large, character, cell) || draw_fallback(fonts, character, cell))
        return true;
    if (character_columns(character) > 0)
        draw_missing(cell);
    return false;
}

static void draw_dots(void *fonts, uint32_t character, uint16_t rows[GLYPH_DOTS])
{
    Bitmap cell = bitmap_new(OWN_WIDTH * max(1, character_columns(character)), GLYPH_DOTS);
    fonts_draw(fonts, character, &cell);
    for (int y = 0; y < cell.height; y++)
        for (int x = 0; x < cell.width; x++)
            rows[y] |= (uint16_t)((*bitmap_at(&cell, x, y) >= 96) << x);
    bitmap_free(&cell);
}

GlyphSource fonts_for_banners(Fonts *fonts)
{
    return (GlyphSource){fonts, draw_dots};
}
