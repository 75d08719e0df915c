// Loads the sprites.
#include "games/dino/dino.h"

const void *dino_load(Loader *loader)
{
    Arena *arena = &loader->arena;
    const Sheet *arcade = sheet_load(loader, "src/games/dino/art/arcade.txt");
    const Sheet *classic = sheet_load(loader, "src/games/dino/art/classic.txt");
    const Palette *day = sheet_palette(arcade, "day");

    DinoArt *art = arena_allocate(arena, 1, sizeof *art);
    *art = (DinoArt){
        .shapes[MODE_ARCADE] =
            {
                .run = sheet_animation(arcade, "run"),
                .duck = sheet_animation(arcade, "duck"),
                .small_cactus = sheet_animation(arcade, "small_cactus"),
                .tall_cactus = sheet_animation(arcade, "tall_cactus"),
                .bird = sheet_animation(arcade, "bird"),
                .jump = sheet_sprite(arcade, "jump"),
            },
        .shapes[MODE_CLASSIC] =
            {
                .run = sheet_animation(classic, "run"),
                .tall_cactus = sheet_animation(classic, "cactus"),
                .jump = sheet_sprite(classic, "jump"),
            },
        .crashed = sheet_sprite(arcade, "crashed"),
        .moon = sheet_sprite(arcade, "moon"),
        .text_sun = sheet_sprite(classic, "sun"),
        .clouds = sheet_animation(arcade, "cloud"),
        .rocks = sheet_animation(arcade, "rock"),
        .text_clouds = sheet_animation(classic, "cloud"),
        .range = dino_shape_range(arena, day),
        .mesas = dino_shape_mesas(arena, day),
        .dunes = dino_shape_dunes(arena, day, sheet_sprite(arcade, "far_cactus")),
        .day = day,
        .dusk = sheet_palette(arcade, "dusk"),
        .night = sheet_palette(arcade, "night"),
        .console = sheet_palette(classic, "console"),
        .banner = banner_font_load(loader),
    };
    return art;
}
