#include "render/painter.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/compose.h"

enum { UNKNOWN_HASH = 0, EMPTY_HASH = 1 };

typedef struct {
    uint64_t hash, previous, held[PAINTER_BUFFERS];
    int first_cell; // those before it are hidden
    int count;
    const Placed **next; // where its next cell goes in the lists; NULL unless it needs painting
} Tile;

struct Painter {
    GlyphCache glyphs;
    int tile_height, grid_top; // the grid follows the stage's rows, so it starts above the screen
    int cols, rows;
    Tile *tiles;
    const Placed **lists;
    size_t list_capacity;
    int placed_count;
    Placed placed[FRAME_MAX_CELLS];
};

Painter *painter_new(Fonts *fonts, Layout layout)
{
    Painter *painter = allocate(1, sizeof *painter);
    painter->glyphs.fonts = fonts;
    painter->glyphs.layout = layout;

    int height = layout.cell_height;
    while (height > MAX_TILE_HEIGHT)
        height /= 2;
    int stage_top = rect_rotated(layout.stage, layout.width, layout.height, layout.rotation).y;
    painter->tile_height = height;
    painter->grid_top = -wrap(-stage_top, height);
    painter->cols = (layout.buffer_width + TILE_WIDTH - 1) / TILE_WIDTH;
    painter->rows = (layout.buffer_height - painter->grid_top + height - 1) / height;
    painter->tiles = allocate((size_t)painter->cols * (size_t)painter->rows, sizeof(Tile));
    painter->list_capacity = FRAME_MAX_CELLS;
    painter->lists = allocate(painter->list_capacity, sizeof(const Placed *));
    return painter;
}

void painter_free(Painter *painter)
{
    if (!painter)
        return;
    glyph_cache_clear(&painter->glyphs);
    free(painter->lists);
    free(painter->tiles);
    free(painter);
}

void painter_forget(Painter *painter)
{
    for (int i = 0; i < painter->cols * painter->rows; i++)
        painter->tiles[i] = (Tile){.hash = UNKNOWN_HASH};
}

static Rect tile_area(const Painter *painter, int col, int row)
{
    const Layout *layout = &painter->glyphs.layout;
    Rect area = {col * TILE_WIDTH, painter->grid_top + row * painter->tile_height, TILE_WIDTH,
                 painter->tile_height};
    return rect_intersection(area, (Rect){0, 0, layout->buffer_width, layout->buffer_height});
}

static Rect tiles_under(const Painter *painter, const Placed *cell)
{
    int col = cell->left / TILE_WIDTH, row = (cell->top - painter->grid_top) / painter->tile_height;
    return (Rect){col, row, (cell->right - 1) / TILE_WIDTH - col + 1,
                  (cell->bottom - 1 - painter->grid_top) / painter->tile_height - row + 1};
}

static uint64_t mix(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 32;
}

static uint64_t pack(int a, int b, int c, int d)
{
    return (uint64_t)(uint16_t)a << 48 | (uint64_t)(uint16_t)b << 32 | (uint64_t)(uint16_t)c << 16 |
           (uint16_t)d;
}

// Only the part within a tile counts, so a sliding rectangle changes just the tiles at its ends.
static void hash_cell(Painter *painter, int index)
{
    const Placed *cell = &painter->placed[index];
    uint64_t look = mix(EMPTY_HASH, (uint64_t)cell->ink << 32 | cell->paper);
    if (cell->mask)
        look = mix(look, pack(0, 0, cell->mask_x, cell->mask_y) | (uint64_t)cell->mask->key << 32);

    Rect whole = {cell->left, cell->top, cell->right - cell->left, cell->bottom - cell->top};
    Rect under = tiles_under(painter, cell);
    for (int row = under.y; row < under.y + under.height; row++) {
        for (int col = under.x; col < under.x + under.width; col++) {
            Tile *tile = &painter->tiles[row * painter->cols + col];
            Rect area = tile_area(painter, col, row), part = rect_intersection(whole, area);
            if (cell->paper != NO_COLOUR && part.width == area.width &&
                part.height == area.height) {
                tile->hash = EMPTY_HASH;
                tile->first_cell = index;
                tile->count = 0;
            }
            tile->hash = mix(mix(tile->hash, look), pack(part.x, part.y, part.width, part.height));
            tile->count++;
        }
    }
}

bool painter_prepare(Painter *painter, const Frame *frame)
{
    Tile *end = &painter->tiles[(ptrdiff_t)painter->cols * painter->rows];
    for (Tile *tile = painter->tiles; tile < end; tile++) {
        tile->previous = tile->hash;
        tile->hash = EMPTY_HASH;
        tile->first_cell = tile->count = 0;
    }
    painter->placed_count = place_cells(frame, &painter->glyphs, painter->placed);
    for (int i = 0; i < painter->placed_count; i++)
        hash_cell(painter, i);

    for (const Tile *tile = painter->tiles; tile < end; tile++)
        if (tile->hash != tile->previous)
            return true;
    return false;
}

static void reserve_lists(Painter *painter, int buffer)
{
    Tile *end = &painter->tiles[(ptrdiff_t)painter->cols * painter->rows];
    size_t needed = 0;
    for (const Tile *tile = painter->tiles; tile < end; tile++)
        needed += (size_t)tile->count;
    if (needed > painter->list_capacity) {
        painter->list_capacity = 2 * needed;
        painter->lists = reallocate(painter->lists, painter->list_capacity, sizeof(const Placed *));
    }
    const Placed **next = painter->lists;
    for (Tile *tile = painter->tiles; tile < end; tile++) {
        tile->next = tile->hash == tile->held[buffer] ? NULL : next;
        next += tile->next ? tile->count : 0;
    }
}

static void fill_lists(Painter *painter)
{
    for (int i = 0; i < painter->placed_count; i++) {
        Rect under = tiles_under(painter, &painter->placed[i]);
        for (int row = under.y; row < under.y + under.height; row++) {
            for (int col = under.x; col < under.x + under.width; col++) {
                Tile *tile = &painter->tiles[row * painter->cols + col];
                if (tile->next && i >= tile->first_cell)
                    *tile->next++ = &painter->placed[i];
            }
        }
    }
}

size_t painter_paint(Painter *painter, const Surface *target, int buffer)
{
    reserve_lists(painter, buffer);
    fill_lists(painter);

    size_t pixels = 0;
    for (int i = 0; i < painter->cols * painter->rows; i++) {
        Tile *tile = &painter->tiles[i];
        if (!tile->next)
            continue;
        Rect area = tile_area(painter, i % painter->cols, i / painter->cols);
        compose_tile(&painter->glyphs.layout, area, tile->next - tile->count, tile->count, target);
        tile->held[buffer] = tile->hash;
        pixels += (size_t)area.width * (size_t)area.height;
    }
    return pixels * (size_t)target->format.bytes;
}
