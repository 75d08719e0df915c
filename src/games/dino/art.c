// Loads the sprites, and shapes the three ridges that loop behind the desert.
#include "canvas/parallax.h"
#include "games/dino/dino.h"

enum { RIDGE_WIDTH = 512, RANGE_HEIGHT = 36, MESA_HEIGHT = 40, DUNE_HEIGHT = 20 };

// A whole number of waves across the ridge, so that it loops.
static int wave(int x, int waves, int size)
{
    return sine(x * waves * FULL_TURN / RIDGE_WIDTH + 37 * waves) * size;
}

static int zigzag(int x, int peaks, int size)
{
    int phase = wrap(x * peaks + 97 * peaks, RIDGE_WIDTH);
    return min(phase, RIDGE_WIDTH - phase) * size;
}

static Sprite shape_range(Arena *arena, const Palette *palette)
{
    Ridge ridge = ridge_new(arena, RIDGE_WIDTH, RANGE_HEIGHT);
    for (int x = 0; x < RIDGE_WIDTH; x++) {
        int top = 14 + (zigzag(x, 5, 13) + zigzag(x, 13, 7) + zigzag(x, 31, 2)) / (RIDGE_WIDTH / 2);
        ridge_column(&ridge, x, 0, top, 'f');
    }
    return ridge_sprite(arena, &ridge, palette);
}

static void raise_mesa(const Ridge *ridge, int middle, int half_width, int height)
{
    for (int up = 0; up < height; up++) {
        int scree = max(0, height * 3 / 5 - up), ledge = (int)(random_at(middle, up / 4) % 2);
        int reach = half_width + ledge + scree + scree * scree / 24 - (up == height - 1);
        bool stratum = up % 7 == 3 || up == height - 1;
        for (int x = -reach; x <= reach; x++) {
            bool shaded = x < -reach / 3 + (int)(random_at(middle, up / 3) % 3);
            ridge_column(ridge, middle + x, up, up + 1, (char)(shaded ? 'n' : stratum ? 'o' : 'm'));
        }
    }
}

static Sprite shape_mesas(Arena *arena, const Palette *palette)
{
    static const struct {
        int middle, half_width, height;
    } mesas[] = {{62, 2, 33},  {40, 11, 38},  {138, 18, 28}, {214, 3, 39}, {226, 1, 30},
                 {318, 9, 25}, {296, 14, 35}, {402, 4, 27},  {456, 7, 32}};
    Ridge ridge = ridge_new(arena, RIDGE_WIDTH, MESA_HEIGHT);
    for (int i = 0; i < COUNT(mesas); i++)
        raise_mesa(&ridge, mesas[i].middle, mesas[i].half_width, mesas[i].height);
    return ridge_sprite(arena, &ridge, palette);
}

static int dune_top(int x)
{
    return 9 + (wave(x, 4, 3) + wave(x, 7, 2)) / SINE_ONE;
}

static Sprite shape_dunes(Arena *arena, const Palette *palette, const Sprite *cactus)
{
    Ridge ridge = ridge_new(arena, RIDGE_WIDTH, DUNE_HEIGHT);
    for (int x = 0; x < RIDGE_WIDTH; x++) {
        int shade = 3 + (wave(x, 5, 2) + wave(x, 11, 1)) / SINE_ONE;
        ridge_column(&ridge, x, 0, dune_top(x), 'd');
        ridge_column(&ridge, x, 0, min(shade, dune_top(x)), 'e');
    }
    for (int x = 20; x < RIDGE_WIDTH; x += 23 + (int)(random_at(x, 0) % 70))
        for (int i = 0; i < cactus->width * cactus->height; i++)
            if (cactus->pixels[i])
                ridge_fill(&ridge,
                           (Rect){x + i % cactus->width,
                                  dune_top(x) - 3 + cactus->height - i / cactus->width, 1, 1},
                           't');
    return ridge_sprite(arena, &ridge, palette);
}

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
        .range = shape_range(arena, day),
        .mesas = shape_mesas(arena, day),
        .dunes = shape_dunes(arena, day, sheet_sprite(arcade, "far_cactus")),
        .day = day,
        .dusk = sheet_palette(arcade, "dusk"),
        .night = sheet_palette(arcade, "night"),
        .console = sheet_palette(classic, "console"),
    };
    return art;
}
