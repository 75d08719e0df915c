#include "render/mask.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { SPARE_WEIGHTS = 8 }; // a row's last vector may run over

// Where the run of rows that begins at `y` ends.
static int run_end(const Bitmap *bitmap, int y)
{
    int end = y + 1;
    while (end < bitmap->height &&
           memcmp(bitmap_at(bitmap, 0, end), bitmap_at(bitmap, 0, y), (size_t)bitmap->width) == 0)
        end++;
    return end;
}

static bool begins_span(const uint8_t *row, int x)
{
    return row[x] && (x == 0 || !row[x - 1]);
}

// A span that continues a patch from above makes that one taller.
static void add_patch(Mask *mask, Patch span)
{
    for (Patch *patch = mask->patches; patch < mask->patches + mask->patch_count; patch++) {
        if (patch->bottom == span.top && patch->left == span.left && patch->right == span.right) {
            patch->bottom = span.bottom;
            return;
        }
    }
    mask->patches[mask->patch_count++] = span;
}

static void cut_patches(Mask *mask)
{
    const Bitmap *bitmap = &mask->bitmap;
    for (int y = 0, end; y < bitmap->height; y = end) {
        const uint8_t *row = bitmap_at(bitmap, 0, y);
        end = run_end(bitmap, y);
        for (int x = 0; x < bitmap->width; x++) {
            if (!begins_span(row, x))
                continue;
            int right = x + 1;
            while (right < bitmap->width && row[right])
                right++;
            add_patch(mask, (Patch){(int16_t)x, (int16_t)y, (int16_t)right, (int16_t)end});
        }
    }
}

static void weigh(const Bitmap *bitmap, MaskRow *rows, uint32_t *weights)
{
    for (int y = 0; y < bitmap->height; weights += bitmap->width) {
        for (int x = 0; x < bitmap->width; x++) {
            uint32_t coverage = *bitmap_at(bitmap, x, y);
            weights[x] = (coverage + (coverage >> 7)) * 0x10001;
        }
        for (int first = y, end = run_end(bitmap, y); y < end; y++)
            rows[y] = (MaskRow){weights, y == first};
    }
    for (int y = bitmap->height - 2; y >= 0; y--)
        rows[y].runs |= rows[y + 1].runs << 1;
}

static Patch ink_bounds(const Bitmap *bitmap)
{
    int left = bitmap->width, top = bitmap->height, right = 0, bottom = 0;
    for (int y = 0; y < bitmap->height; y++) {
        for (int x = 0; x < bitmap->width; x++) {
            if (!*bitmap_at(bitmap, x, y))
                continue;
            left = min(left, x);
            top = min(top, y);
            right = max(right, x + 1);
            bottom = y + 1;
        }
    }
    return (Patch){(int16_t)left, (int16_t)top, (int16_t)right, (int16_t)bottom};
}

// Its patches, or its rows and their weights, follow it in one allocation.
Mask *mask_new(Bitmap bitmap)
{
    size_t width = (size_t)bitmap.width, height = (size_t)bitmap.height, runs = 0, spans = 0;
    bool smooth = false;
    for (int y = 0; y < bitmap.height; y = run_end(&bitmap, y), runs++) {
        const uint8_t *row = bitmap_at(&bitmap, 0, y);
        for (int x = 0; x < bitmap.width; x++) {
            smooth |= row[x] > 0 && row[x] < UINT8_MAX;
            spans += begins_span(row, x);
        }
    }
    size_t bytes = sizeof(Mask) + (smooth ? height * sizeof(MaskRow) +
                                                (runs * width + SPARE_WEIGHTS) * sizeof(uint32_t)
                                          : spans * sizeof(Patch));
    Mask *mask = allocate(1, bytes);
    mask->bytes = bytes + width * height;
    mask->bitmap = bitmap;
    mask->ink = ink_bounds(&bitmap);
    if (smooth) {
        MaskRow *rows = (MaskRow *)(mask + 1);
        weigh(&bitmap, rows, (uint32_t *)(rows + height));
        mask->rows = rows;
    } else {
        cut_patches(mask);
    }
    return mask;
}

void mask_free(Mask *mask)
{
    bitmap_free(&mask->bitmap);
    free(mask);
}
