#include "canvas/mosaic.h"

enum { DOTS = 8 };

typedef struct {
    uint64_t red, green, blue, weight;
} Blend;

static void blend_in(Blend *blend, uint32_t pixel)
{
    uint64_t alpha = pixel >> 24;
    blend->red += alpha * (pixel >> 16 & 0xff);
    blend->green += alpha * (pixel >> 8 & 0xff);
    blend->blue += alpha * (pixel & 0xff);
    blend->weight += alpha;
}

static Colour blended(Blend blend)
{
    uint64_t weight = blend.weight;
    return weight == 0 ? NO_COLOUR
                       : RGB((uint32_t)(blend.red / weight << 16 | blend.green / weight << 8 |
                                        blend.blue / weight));
}

// The mean of all that one dot covers, where the whole picture is `size` dots.
static Colour dot_at(const Picture *picture, Point size, int x, int y)
{
    if (x >= size.x || y >= size.y)
        return NO_COLOUR;
    int left = x * picture->width / size.x, top = y * picture->height / size.y;
    int width = max(1, (x + 1) * picture->width / size.x - left),
        height = max(1, (y + 1) * picture->height / size.y - top);
    Blend blend = {0};
    for (int row = top; row < top + height; row++)
        for (int col = left; col < left + width; col++)
            blend_in(&blend, picture->pixels[row * picture->width + col]);
    return blend.weight < (uint64_t)width * (uint64_t)height * 128 ? NO_COLOUR : blended(blend);
}

static int unlikeness(Colour a, Colour b)
{
    return (a == NO_COLOUR) != (b == NO_COLOUR) ? 1 << 20 : colour_distance(a, b);
}

// Each dot sides with one of the two that are least alike.
static MosaicCell cell_of(const Colour dots[DOTS])
{
    Colour ink = dots[0], paper = dots[0];
    for (int i = 0; i < DOTS * DOTS; i++) {
        if (dots[i / DOTS] && unlikeness(dots[i / DOTS], dots[i % DOTS]) > unlikeness(ink, paper)) {
            ink = dots[i / DOTS];
            paper = dots[i % DOTS];
        }
    }
    Blend sides[2] = {0};
    unsigned pattern = 0;
    for (int i = 0; i < DOTS; i++) {
        bool inked = unlikeness(dots[i], ink) < unlikeness(dots[i], paper);
        pattern |= (unsigned)inked << i;
        blend_in(&sides[inked], dots[i]);
    }
    return (MosaicCell){(uint8_t)pattern, blended(sides[1]), blended(sides[0])};
}

Mosaic mosaic_of(Arena *arena, const Picture *picture, int most_cols, int most_rows)
{
    Point size = {clamp(most_rows * 4 * picture->width / picture->height, 1, most_cols * 2),
                  clamp(most_cols * 2 * picture->height / picture->width, 1, most_rows * 4)};
    int cols = (size.x + 1) / 2, rows = (size.y + 3) / 4;
    MosaicCell *cells = arena_allocate(arena, (size_t)cols * (size_t)rows, sizeof *cells);
    for (int i = 0; i < cols * rows; i++) {
        Colour dots[DOTS];
        for (int dot = 0; dot < DOTS; dot++)
            dots[dot] = dot_at(picture, size, i % cols * 2 + dot % 2, i / cols * 4 + dot / 2);
        cells[i] = cell_of(dots);
    }
    return (Mosaic){cols, rows, cells};
}

void mosaic_draw(Frame *frame, const Mosaic *mosaic, Point corner, int cell_width)
{
    for (int i = 0; i < mosaic->cols * mosaic->rows; i++) {
        const MosaicCell *cell = &mosaic->cells[i];
        Rect area = {corner.x + i % mosaic->cols * cell_width,
                     corner.y + i / mosaic->cols * 2 * cell_width, cell_width, 2 * cell_width};
        if (cell->pattern)
            frame_glyph_sized(frame, area, GLYPH_OCTANT + (Glyph)cell->pattern, cell->ink,
                              cell->paper);
        else
            frame_rect(frame, area, cell->paper);
    }
}
