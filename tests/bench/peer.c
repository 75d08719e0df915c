#include "bench/peer.h"

#include <pixman.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/plain_painter.h"

enum { IMAGE_SLOTS = 8191, ROUNDING_LEVELS = 2 };

typedef struct {
    const Mask *mask;
    pixman_image_t *image;
} MaskImage;

struct Peer {
    GlyphCache glyphs;
    const Surface *buffers;
    pixman_image_t *targets[PAINTER_BUFFERS];
    // One repeating pixel takes pixman's paths for solid colours, with no image made for each ink.
    Colour ink;
    pixman_image_t *ink_image;
    MaskImage images[IMAGE_SLOTS];
    int placed_count;
    Placed placed[FRAME_MAX_CELLS];
};

Peer *peer_new(Fonts *fonts, Layout layout, const Surface buffers[PAINTER_BUFFERS])
{
    Peer *peer = allocate(1, sizeof *peer);
    peer->glyphs.fonts = fonts;
    peer->glyphs.layout = layout;
    peer->buffers = buffers;
    for (int i = 0; i < PAINTER_BUFFERS; i++)
        peer->targets[i] =
            pixman_image_create_bits(PIXMAN_x8r8g8b8, buffers[i].width, buffers[i].height,
                                     (uint32_t *)buffers[i].pixels, buffers[i].pitch);
    peer->ink_image = pixman_image_create_bits(PIXMAN_a8r8g8b8, 1, 1, &peer->ink, sizeof(Colour));
    pixman_image_set_repeat(peer->ink_image, PIXMAN_REPEAT_NORMAL);
    return peer;
}

void peer_free(Peer *peer)
{
    for (int i = 0; i < IMAGE_SLOTS; i++)
        if (peer->images[i].image)
            pixman_image_unref(peer->images[i].image);
    for (int i = 0; i < PAINTER_BUFFERS; i++)
        pixman_image_unref(peer->targets[i]);
    pixman_image_unref(peer->ink_image);
    glyph_cache_clear(&peer->glyphs);
    free(peer);
}

static pixman_image_t *image_of(Peer *peer, const Mask *mask)
{
    uint64_t slot = mask->key % IMAGE_SLOTS;
    while (peer->images[slot].mask && peer->images[slot].mask != mask)
        slot = (slot + 1) % IMAGE_SLOTS;
    if (peer->images[slot].mask)
        return peer->images[slot].image;

    const Bitmap *bitmap = &mask->bitmap;
    pixman_image_t *image =
        pixman_image_create_bits(PIXMAN_a8, bitmap->width, bitmap->height, NULL, 0);
    for (int y = 0; y < bitmap->height; y++)
        memcpy((uint8_t *)pixman_image_get_data(image) + y * pixman_image_get_stride(image),
               bitmap_at(bitmap, 0, y), (size_t)bitmap->width);
    peer->images[slot] = (MaskImage){mask, image};
    return image;
}

static void fill(const Surface *target, pixman_box32_t box, Colour colour)
{
    pixman_fill((uint32_t *)target->pixels, target->pitch / 4, 32, box.x1, box.y1, box.x2 - box.x1,
                box.y2 - box.y1, colour);
}

static pixman_box32_t box_of(const Placed *cell)
{
    return (pixman_box32_t){cell->left, cell->top, cell->right, cell->bottom};
}

// Black goes only where no large rectangle, such as a band of sky, is about to.
static void clear(const Surface *target, const Placed *cells, int count)
{
    pixman_region32_t bare, covered;
    pixman_region32_init_rect(&bare, 0, 0, (unsigned)target->width, (unsigned)target->height);
    for (const Placed *cell = cells; cell < cells + count; cell++) {
        int area = (cell->right - cell->left) * (cell->bottom - cell->top);
        if (cell->paper == NO_COLOUR || area < target->width * target->height / 100)
            continue;
        pixman_box32_t box = box_of(cell);
        pixman_region32_init_with_extents(&covered, &box);
        pixman_region32_subtract(&bare, &bare, &covered);
        pixman_region32_fini(&covered);
    }
    const pixman_box32_t *boxes = pixman_region32_rectangles(&bare, &count);
    for (int i = 0; i < count; i++)
        fill(target, boxes[i], BLACK);
    pixman_region32_fini(&bare);
}

static void paint_part(Peer *peer, const Placed *cell, Box part, int buffer)
{
    if (cell->paper != NO_COLOUR)
        fill(&peer->buffers[buffer], (pixman_box32_t){part.left, part.top, part.right, part.bottom},
             cell->paper);
    if (!cell->mask)
        return;
    peer->ink = RGB(cell->ink);
    pixman_image_composite32(PIXMAN_OP_OVER, peer->ink_image, image_of(peer, cell->mask),
                             peer->targets[buffer], 0, 0, part.left - cell->mask_x,
                             part.top - cell->mask_y, part.left, part.top, part.right - part.left,
                             part.bottom - part.top);
}

void peer_paint(Peer *peer, const Frame *frame, int buffer)
{
    int count = peer->placed_count = place_cells(frame, &peer->glyphs, peer->placed);
    clear(&peer->buffers[buffer], peer->placed, count);
    for (const Placed *cell = peer->placed; cell < peer->placed + count; cell++)
        paint_part(peer, cell, (Box){cell->left, cell->top, cell->right, cell->bottom}, buffer);
}

static Peer *composer;

static size_t compose_by_pixman(const Bins *bins, int index, Bits tiles, const Layout *layout,
                                const Surface *target)
{
    (void)layout;
    const Grid *grid = &bins->grid;
    const Band *band = &bins->bands[index];
    size_t pixels = 0;
    for (Bits run; tiles; tiles &= ~run) {
        run = bins_first_run(tiles);
        int bin = lowest_bit(run) / BIN_TILES;
        Box area = {lowest_bit(run) << grid->tile_shift, grid_band_top(grid, index),
                    min(grid->width, (highest_bit(run) + 1) << grid->tile_shift),
                    grid_band_bottom(grid, index)};
        if (run & band->open)
            fill(target, (pixman_box32_t){area.left, area.top, area.right, area.bottom}, BLACK);
        for (uint32_t entry = band->first[bin]; entry != NO_ENTRY;
             entry = bins->entries[entry].next) {
            const Placed *cell = &bins->cells[bins->entries[entry].cell];
            if (bins->entries[entry].tiles & run >> bin * BIN_TILES)
                paint_part(
                    composer, cell,
                    box_intersection((Box){cell->left, cell->top, cell->right, cell->bottom}, area),
                    (int)(target - composer->buffers));
        }
        pixels += (size_t)(area.right - area.left) * (size_t)(area.bottom - area.top);
    }
    return pixels;
}

void peer_compose_for(Peer *peer, Painter *painter)
{
    composer = peer;
    painter_compose_by(painter, compose_by_pixman);
}

static void count_blends(const Placed *cell, const Bitmap *blends)
{
    for (int y = cell->top; y < cell->bottom; y++) {
        for (int x = cell->left; x < cell->right; x++) {
            int coverage = *bitmap_at(&cell->mask->bitmap, x - cell->mask_x, y - cell->mask_y);
            if (coverage > 0 && coverage < 255)
                ++*bitmap_at(blends, x, y);
        }
    }
}

bool peer_agrees(const Peer *peer, int buffer, const Surface *ours)
{
    Bitmap blends = bitmap_new(ours->width, ours->height);
    for (const Placed *cell = peer->placed; cell < peer->placed + peer->placed_count; cell++)
        if (cell->mask && cell->mask->rows)
            count_blends(cell, &blends);
    const uint8_t *theirs = peer->buffers[buffer].pixels;
    bool agrees = true;
    for (int i = 0; i < ours->pitch * ours->height; i++)
        agrees &= abs(theirs[i] - ours->pixels[i]) <= ROUNDING_LEVELS * blends.coverage[i / 4];
    bitmap_free(&blends);
    return agrees;
}
