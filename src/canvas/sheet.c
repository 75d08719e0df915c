#include "canvas/sheet.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/utf8.h"

enum { MAX_FRAMES = 32, MAX_ROWS = 256 };

typedef struct Entry {
    const struct Entry *next;
    const char *name;
    const Palette *palette; // NULL for an animation
    Animation animation;
} Entry;

struct Sheet {
    Loader *loader;
    const char *name;
    const Palette *first_palette;
    const Entry *entries;
};

// The frames of one picture, as rows of characters.
typedef struct {
    int frames, rows, widths[MAX_FRAMES];
    Glyph *glyphs[MAX_FRAMES];
} FrameRows;

static const Palette no_palette;
static const Sprite no_sprite = {.palette = &no_palette};

static bool is_ink(const Sheet *sheet, Glyph letter)
{
    return letter < INK_COUNT && sheet->first_palette &&
           sheet->first_palette->of[letter] != NO_COLOUR;
}

static const Palette *read_palette(Sheet *sheet, Reader *reader)
{
    Palette *palette = arena_allocate(&sheet->loader->arena, 1, sizeof *palette);
    if (sheet->first_palette)
        *palette = *sheet->first_palette;
    else
        sheet->first_palette = palette;

    while (reader_next_in_section(reader)) {
        char *rest = reader->line;
        const char *letter = text_word(&rest);
        const char *hex = text_word(&rest);
        if (strlen(letter) != 1 || (uint8_t)*letter >= INK_COUNT || *letter == '.')
            reader_fail(reader, "an ink is one letter other than '.', not '%s'", letter);
        else if (!colour_parse(hex, &palette->of[(uint8_t)*letter]))
            reader_fail(reader, "a colour is six hex digits, not '%s'", hex);
    }
    return palette;
}

static bool add_piece(FrameRows *picture, int frame, const char *piece, Reader *reader)
{
    int width = 0;
    for (const char *rest = piece; utf8_next(&rest);)
        width++;
    if (picture->rows == 0 && frame < MAX_FRAMES)
        picture->widths[picture->frames++] = width;
    if (frame >= picture->frames)
        return reader_fail(reader, "this row has too many frames");
    if (width != picture->widths[frame])
        return reader_fail(reader, "frame %d is %d wide here, but %d in its first row", frame + 1,
                           width, picture->widths[frame]);

    size_t used = (size_t)picture->rows * (size_t)width;
    picture->glyphs[frame] =
        reallocate(picture->glyphs[frame], used + (size_t)width, sizeof(Glyph));
    while (*piece)
        picture->glyphs[frame][used++] = utf8_next(&piece);
    return true;
}

static bool add_row(const Sheet *sheet, FrameRows *picture, bool is_text, Reader *reader)
{
    if (picture->rows == MAX_ROWS)
        return reader_fail(reader, "a picture has at most %d rows", MAX_ROWS);
    for (const char *letter = reader->line; *letter && !is_text; letter++)
        if (!strchr(". ", *letter) && !is_ink(sheet, (uint8_t)*letter))
            return reader_fail(reader, "'%c' is not in the first palette", *letter);

    const char *separator = is_text ? "|" : " ";
    int frame = 0;
    char *rest = NULL;
    for (char *piece = strtok_r(reader->line, separator, &rest); piece;
         piece = strtok_r(NULL, separator, &rest))
        if (!add_piece(picture, frame++, piece, reader))
            return false;
    if (frame < picture->frames)
        return reader_fail(reader, "this row has too few frames");
    picture->rows++;
    return true;
}

static Sprite build_frame(const Sheet *sheet, const FrameRows *picture, int frame, uint8_t text_ink)
{
    Arena *arena = &sheet->loader->arena;
    const Glyph *glyphs = picture->glyphs[frame];
    int width = picture->widths[frame], area = width * picture->rows;
    if (text_ink)
        return sprite_from_glyphs(arena, width, picture->rows, glyphs, text_ink,
                                  sheet->first_palette);

    uint8_t *pixels = arena_allocate(arena, (size_t)area, 1);
    for (int i = 0; i < area; i++)
        pixels[i] = glyphs[i] == '.' ? 0 : (uint8_t)glyphs[i];
    return sprite_from_pixels(arena, width, picture->rows, pixels, sheet->first_palette);
}

static Animation read_animation(const Sheet *sheet, Reader *reader, uint8_t text_ink, bool posed)
{
    FrameRows picture = {0};
    bool whole = true;
    while (reader_next_in_section(reader))
        whole = whole && add_row(sheet, &picture, text_ink != 0, reader);
    if (whole && picture.frames == 0)
        whole = reader_fail(reader, "the picture is empty");

    Sprite *frames = arena_allocate(&sheet->loader->arena, (size_t)picture.frames, sizeof *frames);
    for (int frame = 0; frame < picture.frames; frame++) {
        if (whole)
            frames[frame] = build_frame(sheet, &picture, frame, text_ink);
        if (whole && posed)
            sprite_cut_patches(&sheet->loader->arena, &frames[frame]);
        free(picture.glyphs[frame]);
    }
    return whole ? (Animation){frames, picture.frames} : (Animation){&no_sprite, 1};
}

static bool read_entry(Sheet *sheet, Reader *reader)
{
    char *rest = reader_heading(reader);
    if (!rest)
        return reader_fail(reader, "expected a heading such as [sprite NAME]");
    const char *kind = text_word(&rest);
    Entry *entry = arena_allocate(&sheet->loader->arena, 1, sizeof *entry);
    entry->name = arena_duplicate(&sheet->loader->arena, text_word(&rest));
    uint8_t ink = (uint8_t)*text_word(&rest);

    if (text_same(kind, "palette"))
        entry->palette = read_palette(sheet, reader);
    else if (!sheet->first_palette)
        return reader_fail(reader, "a sheet begins with [palette NAME]");
    else if (text_same(kind, "sprite") || text_same(kind, "posed"))
        entry->animation = read_animation(sheet, reader, 0, text_same(kind, "posed"));
    else if (text_same(kind, "text") && is_ink(sheet, ink))
        entry->animation = read_animation(sheet, reader, ink, false);
    else
        return reader_fail(
            reader, "expected [palette NAME], [sprite NAME], [posed NAME] or [text NAME INK]");
    entry->next = sheet->entries;
    sheet->entries = entry;
    return true;
}

const Sheet *sheet_parse(Loader *loader, TextFile file)
{
    Sheet *sheet = arena_allocate(&loader->arena, 1, sizeof *sheet);
    *sheet = (Sheet){.loader = loader, .name = file.name};
    Reader reader;
    reader_open(&reader, file, loader->problems);
    while (reader_next(&reader) && read_entry(sheet, &reader))
        continue;
    return sheet;
}

const Sheet *sheet_load(Loader *loader, const char *name)
{
    return sheet_parse(loader, loader_file(loader, name));
}

static const Entry *find(const Sheet *sheet, const char *name, bool is_palette)
{
    const Entry *entry = sheet->entries;
    while (entry && (strcmp(entry->name, name) != 0 || (entry->palette != NULL) != is_palette))
        entry = entry->next;
    return entry;
}

bool sheet_has(const Sheet *sheet, const char *name)
{
    return find(sheet, name, false) != NULL;
}

Animation sheet_animation(const Sheet *sheet, const char *name)
{
    const Entry *entry = find(sheet, name, false);
    if (entry)
        return entry->animation;
    problems_add(sheet->loader->problems, sheet->name, 0, "there is no sprite '%s'", name);
    return (Animation){&no_sprite, 1};
}

const Sprite *sheet_sprite(const Sheet *sheet, const char *name)
{
    return sheet_animation(sheet, name).frames;
}

const Palette *sheet_palette(const Sheet *sheet, const char *name)
{
    const Entry *entry = find(sheet, name, true);
    if (entry)
        return entry->palette;
    problems_add(sheet->loader->problems, sheet->name, 0, "there is no palette '%s'", name);
    return &no_palette;
}
