#include "canvas/parallax.h"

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
