// Turns a frame's cells into rectangles of the buffer.
#pragma once

#include <stddef.h>

#include "render/glyph_cache.h"

typedef struct {
    int left, top, right, bottom;
} Box;

typedef struct {
    int16_t left, top, right, bottom; // clipped
    int16_t mask_x, mask_y;           // the mask's corner, which may lie outside
    Colour ink, paper;
    const Mask *mask; // NULL for a rectangle
} Placed;

// Where a layer's positions fall.
typedef struct {
    int x, y; // before rotation
    Point pitch;
    int width, height, rotation; // of the screen
    Box clip;                    // in the buffer
} Projection;

Projection projection_of(const Layer *layer, const Layout *layout);

static inline int project_x(const Projection *projection, int x)
{
    return projection->x + (int)((int64_t)x * projection->pitch.x >> (8 + SUBPIXEL_SHIFT));
}

static inline int project_y(const Projection *projection, int y)
{
    return projection->y + (int)((int64_t)y * projection->pitch.y >> (9 + SUBPIXEL_SHIFT));
}

static inline Box project(const Projection *projection, Box area)
{
    int left = project_x(projection, area.left), right = project_x(projection, area.right);
    int top = project_y(projection, area.top), bottom = project_y(projection, area.bottom);
    int width = projection->width, height = projection->height;
    if (projection->rotation == 0)
        return (Box){left, top, right, bottom};
    if (projection->rotation == 90)
        return (Box){height - bottom, left, height - top, right};
    if (projection->rotation == 180)
        return (Box){width - right, height - bottom, width - left, height - top};
    return (Box){top, width - right, bottom, width - left};
}

static inline Box box_intersection(Box a, Box b)
{
    return (Box){max(a.left, b.left), max(a.top, b.top), min(a.right, b.right),
                 min(a.bottom, b.bottom)};
}

static inline bool box_is_empty(Box box)
{
    return box.left >= box.right || box.top >= box.bottom;
}

static inline Box cell_box(const Cell *cell)
{
    return (Box){cell->x, cell->y, cell->x + cell->width, cell->y + cell->height};
}

// Of one cell or more.
static inline Box cells_bounds(const Cell *cells, int count)
{
    Box bounds = cell_box(cells);
    for (int i = 1; i < count; i++) {
        Box box = cell_box(&cells[i]);
        bounds = (Box){min(bounds.left, box.left), min(bounds.top, box.top),
                       max(bounds.right, box.right), max(bounds.bottom, box.bottom)};
    }
    return bounds;
}

static inline bool cell_is_blank(const Cell *cell)
{
    return cell->glyph == GLYPH_RECTANGLE || cell->glyph == GLYPH_WORD_SPACE;
}

static inline Box patch_at(Patch patch, Point corner)
{
    return (Box){corner.x + patch.left, corner.y + patch.top, corner.x + patch.right,
                 corner.y + patch.bottom};
}

// Finds the mask of a cell that lies at `whole`, and returns the part that the cell paints.
static inline Box place_glyph(Placed *placed, const Cell *cell, Box whole, unsigned cut,
                              GlyphCache *glyphs)
{
    if (box_is_empty(whole))
        return whole;
    placed->mask_x = (int16_t)whole.left;
    placed->mask_y = (int16_t)whole.top;
    placed->mask = glyph_cache_find(glyphs, cell->glyph, cut,
                                    (Point){whole.right - whole.left, whole.bottom - whole.top});
    return cell->paper != NO_COLOUR ? whole
                                    : patch_at(placed->mask->ink, (Point){whole.left, whole.top});
}

static inline void place_cell(Placed *placed, const Cell *cell, Box shown)
{
    placed->left = (int16_t)shown.left;
    placed->top = (int16_t)shown.top;
    placed->right = (int16_t)shown.right;
    placed->bottom = (int16_t)shown.bottom;
    placed->ink = cell->ink;
    placed->paper = cell->paper;
}
