#include "support/plain_painter.h"

#include <string.h>

static int place_layer(const Layer *layer, const Cell *cells, GlyphCache *glyphs, Placed *placed)
{
    Projection projection = projection_of(layer, &glyphs->layout);
    int count = 0;
    for (const Cell *cell = cells; cell < cells + layer->cell_count; cell++) {
        Box whole = project(&projection, cell_box(cell));
        Box shown = box_intersection(whole, projection.clip);
        if (!box_is_empty(shown) && !cell_is_clear(cell))
            placed[count++] = place_cell(cell, whole, shown, layer->miniature, glyphs);
    }
    return count;
}

int place_cells(const Frame *frame, GlyphCache *glyphs, Placed *placed)
{
    int count = 0;
    for (const Layer *layer = frame->layers; layer < frame->layers + frame->layer_count; layer++)
        count += place_layer(layer, frame->cells + layer->first_cell, glyphs, placed + count);
    return count;
}

static void paint_cell(const Placed *cell, const Surface *target)
{
    for (int y = cell->top; y < cell->bottom; y++) {
        Colour *row = (Colour *)surface_at(target, 0, y);
        for (int x = cell->left; x < cell->right; x++) {
            int coverage = cell->mask
                               ? *bitmap_at(&cell->mask->bitmap, x - cell->mask_x, y - cell->mask_y)
                               : 0;
            row[x] = cell->paper == NO_COLOUR ? row[x] : cell->paper;
            if (coverage)
                row[x] = colour_mix(row[x], cell->ink, coverage + (coverage >> 7), 256);
        }
    }
}

void plain_paint(const Frame *frame, GlyphCache *glyphs, const Surface *target)
{
    static Placed placed[FRAME_MAX_CELLS];
    paint_cell(&(Placed){.right = (int16_t)target->width,
                         .bottom = (int16_t)target->height,
                         .paper = BLACK},
               target);
    int count = place_cells(frame, glyphs, placed);
    for (int i = 0; i < count; i++)
        paint_cell(&placed[i], target);
}

bool surfaces_match(const Surface *a, const Surface *b)
{
    return memcmp(a->pixels, b->pixels, (size_t)a->pitch * (size_t)a->height) == 0;
}
