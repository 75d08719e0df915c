#include "render/placement.h"

static void shift(Projection *projection, int x, int y)
{
    projection->x = project_x(projection, x);
    projection->y = project_y(projection, y);
}

Projection projection_of(const Layer *layer, const Layout *layout)
{
    Projection projection = {
        .x = layout->stage.x,
        .y = layout->stage.y,
        .pitch = layout->pitch,
        .width = layout->width,
        .height = layout->height,
        .rotation = layout->rotation,
        .miniature = layer->miniature,
    };
    shift(&projection, layer->origin_x, layer->origin_y);
    projection.pitch.x >>= layer->miniature;
    projection.pitch.y >>= layer->miniature;

    Rect clip = layer->clip;
    projection.clip = box_intersection(
        project(&projection, (Box){clip.x, clip.y, clip.x + clip.width, clip.y + clip.height}),
        (Box){0, 0, layout->buffer_width, layout->buffer_height});
    shift(&projection, layer->x, layer->y);
    return projection;
}
