#include "render/bitmap.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

Bitmap bitmap_new(int width, int height)
{
    return (Bitmap){width, height, allocate((size_t)width, (size_t)height)};
}

void bitmap_free(Bitmap *bitmap)
{
    free(bitmap->coverage);
    *bitmap = (Bitmap){0};
}

void bitmap_fill(Bitmap *bitmap, Rect area, uint8_t coverage)
{
    area = rect_intersection(area, (Rect){0, 0, bitmap->width, bitmap->height});
    for (int y = area.y; y < area.y + area.height && area.width > 0; y++)
        memset(bitmap_at(bitmap, area.x, y), coverage, (size_t)area.width);
}

// How much of source pixel `from` lies in target pixel `to`, where a whole target is from_count.
static int share(int from, int from_count, int to, int to_count)
{
    return min((from + 1) * to_count, (to + 1) * from_count) -
           max(from * to_count, to * from_count);
}

// Adds `weight` times a row of the source, fitted to `count` pixels, to `totals`.
static void add_row(const uint8_t *row, int width, int weight, int *totals, int count)
{
    for (int u = 0; u < width; u++)
        for (int x = u * count / width; row[u] && x * width < (u + 1) * count; x++)
            totals[x] += row[u] * share(u, width, x, count) * weight;
}

void bitmap_resample(const Bitmap *source, Bitmap *target)
{
    int whole = source->width * source->height;
    int *totals = allocate((size_t)target->width, sizeof *totals);
    for (int y = 0; y < target->height; y++) {
        for (int v = y * source->height / target->height;
             v * target->height < (y + 1) * source->height; v++)
            add_row(bitmap_at(source, 0, v), source->width,
                    share(v, source->height, y, target->height), totals, target->width);
        for (int x = 0; x < target->width; x++) {
            *bitmap_at(target, x, y) = (uint8_t)((totals[x] + whole / 2) / whole);
            totals[x] = 0;
        }
    }
    free(totals);
}

Bitmap bitmap_rotated(const Bitmap *source, int degrees)
{
    Rect whole = rect_rotated((Rect){0, 0, source->width, source->height}, source->width,
                              source->height, degrees);
    Bitmap turned = bitmap_new(whole.width, whole.height);
    for (int y = 0; y < source->height; y++) {
        for (int x = 0; x < source->width; x++) {
            Rect place = rect_rotated((Rect){x, y, 1, 1}, source->width, source->height, degrees);
            *bitmap_at(&turned, place.x, place.y) = *bitmap_at(source, x, y);
        }
    }
    return turned;
}
