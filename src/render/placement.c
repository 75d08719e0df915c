#include "render/placement.h"

#include <string.h>

static void shift(Projection *projection, int x, int y)
{
    projection->x = project_x(projection, x);
    projection->y = project_y(projection, y);
}

// From here on the screen is seen from the side for which the window's picture is upright.
static void look_through(Projection *projection, const Window *window)
{
    Rect area = window->area, shown = window->shown;
    int left = project_x(projection, area.x), top = project_y(projection, area.y);
    Rect pixels = {left, top, project_x(projection, area.x + area.width) - left,
                   project_y(projection, area.y + area.height) - top};
    pixels = rect_rotated(pixels, projection->width, projection->height, 360 - 90 * window->turns);
    if (window->turns % 2) {
        *projection = (Projection){.pitch = {projection->pitch.y / 2, projection->pitch.x * 2},
                                   projection->height,
                                   projection->width,
                                   projection->rotation};
        area = (Rect){.width = area.height, area.width};
    }
    projection->rotation = (projection->rotation + 90 * window->turns) % 360;
    projection->pitch = (Point){scaled(projection->pitch.x, area.width, shown.width),
                                scaled(projection->pitch.y, area.height, shown.height)};
    projection->x = projection->y = 0;
    projection->x = pixels.x - project_x(projection, shown.x);
    projection->y = pixels.y - project_y(projection, shown.y);
}

Projection projection_of(const Layer *layer, const Layout *layout)
{
    const StageFit *fit = &layout->stages[layer->shape];
    Projection projection = {
        .pitch = fit->pitch,
        .width = layout->width,
        .height = layout->height,
        .rotation = (layout->rotation + 180 * layer->upside_down) % 360,
    };
    projection.x = fit->area.x - project_x(&projection, stage_of(layer->shape).x);
    projection.y = fit->area.y - project_y(&projection, stage_of(layer->shape).y);
    if (layer->window.turns || memcmp(&layer->window.area, &layer->window.shown, sizeof(Rect)) != 0)
        look_through(&projection, &layer->window);

    Rect clip = layer->clip;
    projection.clip = box_intersection(
        project(&projection, (Box){clip.x, clip.y, clip.x + clip.width, clip.y + clip.height}),
        (Box){0, 0, layout->buffer_width, layout->buffer_height});
    shift(&projection, layer->x, layer->y);
    return projection;
}
