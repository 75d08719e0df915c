#include "render/accents.h"

#include <string.h>

enum { HORN = 0x31b };

static bool row_has_ink(const Bitmap *bitmap, int y)
{
    return memchr(bitmap_at(bitmap, 0, y), 255, (size_t)bitmap->width) != NULL;
}

typedef struct {
    int first, end;
} InkedRows;

static InkedRows rows_of(const Bitmap *bitmap)
{
    InkedRows rows = {0, bitmap->height};
    while (rows.first < rows.end && !row_has_ink(bitmap, rows.first))
        rows.first++;
    while (rows.end > rows.first && !row_has_ink(bitmap, rows.end - 1))
        rows.end--;
    return rows;
}

bool accent_goes_above(const Bitmap *mark)
{
    return rows_of(mark).first < mark->height / 2;
}

static int likeness_to_next(const Bitmap *letter, int y)
{
    int same = 0;
    for (int x = 0; x < letter->width; x++)
        same += *bitmap_at(letter, x, y) == *bitmap_at(letter, x, y + 1);
    return same;
}

// It gives up the row that will be missed least: one that repeats, in the longest run of them.
static void press_lower(Bitmap *letter)
{
    InkedRows rows = rows_of(letter);
    int spare = rows.first, best = 0;
    for (int y = rows.first + 1, run = 0; y < rows.end - 1; y++) {
        int likeness = max(likeness_to_next(letter, y), likeness_to_next(letter, y - 1));
        run = likeness_to_next(letter, y - 1) == letter->width ? run + 1 : 0;
        spare = likeness + run > best ? y : spare;
        best = max(best, likeness + run);
    }
    memmove(bitmap_at(letter, 0, 1), letter->coverage, (size_t)spare * (size_t)letter->width);
    memset(letter->coverage, 0, (size_t)letter->width);
}

static void stamp(Bitmap *letter, const Bitmap *mark, int top)
{
    InkedRows rows = rows_of(mark);
    for (int y = max(0, -top); y < rows.end - rows.first; y++)
        for (int x = 0; x < mark->width; x++)
            *bitmap_at(letter, x, top + y) |= *bitmap_at(mark, x, rows.first + y);
}

static int height_of(const Bitmap *mark)
{
    return rows_of(mark).end - rows_of(mark).first;
}

void accents_add(Bitmap *letter, const uint32_t *codes, const Bitmap *marks, int count)
{
    int needed = 1; // the gap over the letter
    for (int i = 0; i < count; i++)
        needed += codes[i] != HORN && accent_goes_above(&marks[i]) ? height_of(&marks[i]) : 0;
    // Any lower, and a capital would be a small letter, so then the gap goes.
    for (int rows = min(needed - rows_of(letter).first, letter->height / 8); rows > 0; rows--)
        press_lower(letter);

    int shoulder = rows_of(letter).first, top = shoulder - (shoulder >= needed);
    for (int i = 0; i < count; i++) {
        int height = height_of(&marks[i]);
        if (codes[i] == HORN) {
            stamp(letter, &marks[i], shoulder + 1 - height);
        } else if (accent_goes_above(&marks[i])) {
            top -= height;
            stamp(letter, &marks[i], top);
            top -= shoulder > needed; // a gap between two, if there is room
        } else {
            stamp(letter, &marks[i], rows_of(&marks[i]).first);
        }
    }
}
