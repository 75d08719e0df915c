// Cells that two frames have in common, in the same order, paint the same pixels. So any way of
// pairing them off is correct, and a poor one only leaves more tiles to be hashed.
#include "render/changes.h"

#include <string.h>

// Beyond this many cells, finding out where each is costs more than it saves.
enum { MANY_CHANGES = 256 };

typedef struct {
    const Layout *layout;
    const Grid *grid;
    Bits *tiles;
    int changes;
} Marker;

_Static_assert(sizeof(Cell) == 24, "a cell has no padding");

static bool same_box(const Cell *a, const Cell *b)
{
    return a->x == b->x && a->y == b->y && a->width == b->width && a->height == b->height;
}

static bool same_cell(const Cell *a, const Cell *b)
{
    return same_box(a, b) && a->glyph == b->glyph && a->ink == b->ink && a->paper == b->paper;
}

static bool same_place(const Layer *a, const Layer *b)
{
    return a->x == b->x && a->y == b->y && memcmp(&a->clip, &b->clip, sizeof a->clip) == 0 &&
           a->shape == b->shape && a->upside_down == b->upside_down &&
           memcmp(&a->window, &b->window, sizeof a->window) == 0;
}

static inline void mark(const Marker *marker, const Projection *projection, Box area)
{
    grid_mark(marker->grid, box_intersection(project(projection, area), projection->clip),
              marker->tiles);
}

// Counts some more changed cells. Once there are many, it marks all that their layer could touch.
static bool gives_up(Marker *marker, const Projection *projection, int changes)
{
    marker->changes += changes;
    if (marker->changes > MANY_CHANGES)
        grid_mark(marker->grid, projection->clip, marker->tiles);
    return marker->changes > MANY_CHANGES;
}

static void mark_layer(Marker *marker, const Frame *frame, int index)
{
    if (index >= frame->layer_count || frame->layers[index].cell_count == 0)
        return;
    const Layer *layer = &frame->layers[index];
    Projection projection = projection_of(layer, marker->layout);
    if (!gives_up(marker, &projection, layer->cell_count / 2))
        mark(marker, &projection,
             cells_bounds(frame->cells + layer->first_cell, layer->cell_count));
}

// Pairs cells from the end for as long as they match, and the rest from the start.
static void mark_cells(Marker *marker, const Layer *layer, const Cell *old, int old_count,
                       const Cell *cells)
{
    int count = layer->cell_count;
    while (count > 0 && old_count > 0 && same_cell(&old[old_count - 1], &cells[count - 1])) {
        old_count--;
        count--;
    }
    Projection projection = projection_of(layer, marker->layout);
    for (int i = 0; i < max(count, old_count); i++) {
        bool paired = i < min(count, old_count);
        if (paired && same_cell(&old[i], &cells[i]))
            continue;
        if (gives_up(marker, &projection, 1))
            return;
        if (i < old_count)
            mark(marker, &projection, cell_box(&old[i]));
        if (i < count && !(paired && same_box(&old[i], &cells[i])))
            mark(marker, &projection, cell_box(&cells[i]));
    }
}

void changes_mark(Frame *kept, const Frame *frame, const Layout *layout, const Grid *grid,
                  Bits *tiles, bool settled[FRAME_MAX_LAYERS])
{
    Marker marker = {.layout = layout, .grid = grid};
    marker.tiles = tiles;
    for (int i = 0; i < max(kept->layer_count, frame->layer_count); i++) {
        const Layer *old = &kept->layers[i], *layer = &frame->layers[i];
        const Cell *old_cells = kept->cells + old->first_cell,
                   *cells = frame->cells + layer->first_cell;
        settled[i] = false;
        if (i >= min(kept->layer_count, frame->layer_count) || !same_place(old, layer)) {
            mark_layer(&marker, kept, i);
            mark_layer(&marker, frame, i);
        } else if (layer->cell_count == old->cell_count &&
                   memcmp(old_cells, cells, (size_t)layer->cell_count * sizeof(Cell)) == 0) {
            settled[i] = layer->first_cell == old->first_cell;
        } else {
            mark_cells(&marker, layer, old_cells, old->cell_count, cells);
        }
    }
    kept->layer_count = frame->layer_count;
    kept->cell_count = frame->cell_count;
    for (int i = 0; i < frame->layer_count; i++) {
        const Layer *layer = &frame->layers[i];
        if (settled[i])
            continue;
        kept->layers[i] = *layer;
        memcpy(kept->cells + layer->first_cell, frame->cells + layer->first_cell,
               (size_t)layer->cell_count * sizeof(Cell));
    }
}
