#include "canvas/parallax.h"

Spot parallax_spots(const Parallax *parallax, Depth depth, int spacing)
{
    int64_t offset = parallax->travelled * depth.part / depth.whole + depth.drift;
    int into = wrap((int)(offset % spacing), spacing);
    frame_layer(parallax->frame, LAYER_SCENERY, -into, depth.y);
    frame_clip(parallax->frame, parallax->window);
    // What stands in the spot that has just left may still reach into view.
    return (Spot){(int)((offset - into) / spacing % (1 << 30)) - 1, -spacing, spacing};
}

void parallax_strip(const Parallax *parallax, Depth depth, const Sprite *sprite, int y, int spacing,
                    SpriteStyle style)
{
    Spot spot = parallax_spots(parallax, depth, max(spacing, PIXELS(max(2, sprite->width))));
    for (; spot_may_show(spot); spot = spot_after(spot))
        sprite_draw_styled(parallax->frame, sprite, spot.x, y, style);
}

Ridge ridge_new(Arena *arena, int width, int height)
{
    return (Ridge){width, height, arena_allocate(arena, (size_t)width, (size_t)height)};
}

void ridge_column(const Ridge *ridge, int x, int from, int to, char ink)
{
    int column = wrap(x, ridge->width);
    for (int up = max(0, from); up < min(to, ridge->height); up++)
        ridge->pixels[(ridge->height - 1 - up) * ridge->width + column] = (uint8_t)ink;
}

void ridge_fill(const Ridge *ridge, Rect box, char ink)
{
    for (int x = box.x; x < box.x + box.width; x++)
        ridge_column(ridge, x, box.y, box.y + box.height, ink);
}

Sprite ridge_sprite(Arena *arena, const Ridge *ridge, const Palette *palette)
{
    return sprite_from_pixels(arena, ridge->width, ridge->height, ridge->pixels, palette);
}
