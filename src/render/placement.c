#include "render/placement.h"

#include <stddef.h>

// Where a layer's positions fall on the unrotated screen.
typedef struct {
    int x, y, cell_width, cell_height;
} Scale;

static inline int scaled_x(const Scale *scale, int x)
{
    return scale->x + (int)((int64_t)x * scale->cell_width >> 8);
}

static inline int scaled_y(const Scale *scale, int y)
{
    return scale->y + (int)((int64_t)y * scale->cell_height >> 9);
}

static inline Rect scaled(const Scale *scale, Rect area)
{
    int x = scaled_x(scale, area.x), y = scaled_y(scale, area.y);
    return (Rect){x, y, scaled_x(scale, area.x + area.width) - x,
                  scaled_y(scale, area.y + area.height) - y};
}

static int place_layer(const Layer *layer, const Cell *cells, GlyphCache *glyphs, Placed *placed)
{
    const Layout *layout = &glyphs->layout;
    Scale stage = {layout->stage.x, layout->stage.y, layout->cell_width, layout->cell_height};
    Scale scale = {scaled_x(&stage, layer->origin_x), scaled_y(&stage, layer->origin_y),
                   stage.cell_width >> layer->miniature, stage.cell_height >> layer->miniature};
    Rect clip =
        rect_intersection(scaled(&scale, layer->clip), (Rect){0, 0, layout->width, layout->height});
    clip = rect_rotated(clip, layout->width, layout->height, layout->rotation);
    scale.x = scaled_x(&scale, layer->x);
    scale.y = scaled_y(&scale, layer->y);

    int count = 0;
    for (const Cell *cell = cells; cell < cells + layer->cell_count; cell++) {
        Rect whole =
            rect_rotated(scaled(&scale, (Rect){cell->x, cell->y, cell->width, cell->height}),
                         layout->width, layout->height, layout->rotation);
        Rect shown = rect_intersection(whole, clip);
        bool blank = cell->glyph == GLYPH_RECTANGLE || cell->glyph == GLYPH_WORD_SPACE;
        if (shown.width == 0 || shown.height == 0 || (blank && cell->paper == NO_COLOUR))
            continue;
        placed[count++] = (Placed){
            .left = (int16_t)shown.x,
            .top = (int16_t)shown.y,
            .right = (int16_t)(shown.x + shown.width),
            .bottom = (int16_t)(shown.y + shown.height),
            .mask_x = (int16_t)whole.x,
            .mask_y = (int16_t)whole.y,
            .ink = cell->ink,
            .paper = cell->paper,
            .mask = blank ? NULL : glyph_cache_find(glyphs, cell->glyph, layer->miniature),
        };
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
