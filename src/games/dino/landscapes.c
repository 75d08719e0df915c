// Loads each landscape's sprites, and shapes its arch and the ridges that loop behind it.
#include <stdlib.h>

#include "canvas/parallax.h"
#include "games/dino/dino.h"

enum { RIDGE_WIDTH = 512, SHORT_WIDTH = 256, MESA_HEIGHT = 40, SKY_HEIGHT = GROUND_Y / PIXELS(1) };
enum { ARCH_WIDTH = 18, ARCH_GAP = 12, SURROUND_WIDTH = 58 };

typedef struct {
    Arena *arena;
    const Sheet *sheet;
    const Palette *palette;
} Workshop;

static int luck(int x, int y, int limit)
{
    return (int)(random_at(x, y) % (unsigned)limit);
}

// A whole number of waves across the ridge, so that it loops.
static int wave(const Ridge *ridge, int x, int waves, int size)
{
    return sine(x * waves * FULL_TURN / ridge->width + 37 * waves) * size / SINE_ONE;
}

static int zigzag(const Ridge *ridge, int x, int peaks, int size)
{
    int phase = wrap(x * peaks + 97 * peaks, ridge->width);
    return min(phase, ridge->width - phase) * size * 2 / ridge->width;
}

static void stamp(const Ridge *ridge, const Sprite *sprite, int x, int foot)
{
    for (int i = 0; i < sprite->width * sprite->height; i++)
        if (sprite->pixels[i])
            ridge_fill(
                ridge,
                (Rect){x + i % sprite->width, foot + sprite->height - 1 - i / sprite->width, 1, 1},
                (char)sprite->pixels[i]);
}

// Twice as wide as it is tall.
static void blob(const Ridge *ridge, int x, int y, int radius, char ink)
{
    for (int dx = -2 * radius; dx <= 2 * radius; dx++) {
        int half = square_root(4 * radius * radius - dx * dx) / 2;
        ridge_column(ridge, x + dx, y - half, y + half, ink);
    }
}

static void spike(const Ridge *ridge, int x, int half_width, int height, const char *lit_shaded)
{
    for (int dx = -half_width; dx <= half_width; dx++)
        ridge_column(ridge, x + dx, 0, height * (half_width + 1 - abs(dx)) / (half_width + 1),
                     lit_shaded[dx > 0]);
}

// Peaks, capped above `cap_line`.
static Sprite shape_range(const Workshop *shop, int height, int cap_line)
{
    Ridge ridge = ridge_new(shop->arena, RIDGE_WIDTH, height + 14);
    for (int x = 0; x < RIDGE_WIDTH; x++) {
        int top = 14 + (zigzag(&ridge, x, 5, 13 * height) + zigzag(&ridge, x, 13, 7 * height) +
                        zigzag(&ridge, x, 31, 2 * height)) /
                           22;
        ridge_column(&ridge, x, 0, top, 'f');
        ridge_column(&ridge, x, cap_line + zigzag(&ridge, x, 61, 4), top, 'c');
    }
    return ridge_sprite(shop->arena, &ridge, shop->palette);
}

static int drift_top(const Ridge *ridge, int x)
{
    return 9 + (wave(ridge, x, 4, 6) + wave(ridge, x, 7, 4)) / 2;
}

// Dunes and their like, with things that grow on them.
static Sprite shape_drifts(const Workshop *shop, const char *growth, int spacing)
{
    Ridge ridge = ridge_new(shop->arena, RIDGE_WIDTH, 28);
    Animation plants = sheet_animation(shop->sheet, growth);
    for (int x = 0; x < RIDGE_WIDTH; x++) {
        int shade = 3 + (wave(&ridge, x, 5, 4) + wave(&ridge, x, 11, 2)) / 2;
        ridge_column(&ridge, x, 0, drift_top(&ridge, x), 'd');
        ridge_column(&ridge, x, 0, min(shade, drift_top(&ridge, x)), 'e');
    }
    for (int x = 20; x < RIDGE_WIDTH; x += spacing + luck(x, 0, 3 * spacing))
        stamp(&ridge, animation_frame(plants, luck(x, 1, 6)), x, drift_top(&ridge, x + 3) - 2);
    return ridge_sprite(shop->arena, &ridge, shop->palette);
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

static Sprite shape_mesas(const Workshop *shop)
{
    static const struct {
        int middle, half_width, height;
    } mesas[] = {{62, 2, 33},  {40, 11, 38},  {138, 18, 28}, {214, 3, 39}, {226, 1, 30},
                 {318, 9, 25}, {296, 14, 35}, {402, 4, 27},  {456, 7, 32}};
    Ridge ridge = ridge_new(shop->arena, RIDGE_WIDTH, MESA_HEIGHT);
    for (int i = 0; i < COUNT(mesas); i++)
        raise_mesa(&ridge, mesas[i].middle, mesas[i].half_width, mesas[i].height);
    return ridge_sprite(shop->arena, &ridge, shop->palette);
}

static Sprite shape_hills(const Workshop *shop)
{
    Ridge ridge = ridge_new(shop->arena, SHORT_WIDTH, 48);
    for (int x = 0; x < SHORT_WIDTH; x++)
        ridge_column(
            &ridge, x, 0,
            32 + wave(&ridge, x, 2, 8) + wave(&ridge, x, 5, 5) + abs(wave(&ridge, x, 19, 2)), 'f');
    return ridge_sprite(shop->arena, &ridge, shop->palette);
}

static Sprite shape_trees(const Workshop *shop)
{
    Ridge ridge = ridge_new(shop->arena, SHORT_WIDTH, 60);
    for (int x = 0; x < SHORT_WIDTH; x += 12)
        blob(&ridge, x, 10 + luck(x, 2, 8), 8, 'n');
    for (int x = 10; x < SHORT_WIDTH - 20; x += 30 + luck(x, 3, 26)) {
        int top = 32 + luck(x, 4, 18);
        ridge_fill(&ridge, (Rect){x - 1, 0, 3, top}, 'n');
        for (int side = -1; side <= 1; side += 2) {
            ridge_column(&ridge, x + 11 * side, top - 12 - luck(x, side, 12), top, 'm');
            blob(&ridge, x + 8 * side, top - 1 + side, 4, 'm');
        }
        blob(&ridge, x, top + 3, 5, 'm');
        blob(&ridge, x - 3, top + 5, 3, 'o');
    }
    return ridge_sprite(shop->arena, &ridge, shop->palette);
}

// Of ice or of stone.
static Sprite shape_spires(const Workshop *shop, int height, int half_width, int spacing)
{
    Ridge ridge = ridge_new(shop->arena, SHORT_WIDTH, height);
    for (int x = 0; x < SHORT_WIDTH; x += spacing + luck(x, 5, 2 * spacing))
        spike(&ridge, x, half_width + luck(x, 6, half_width),
              height / 3 + luck(x, 7, height * 2 / 3), "on");
    for (int x = 5; x < SHORT_WIDTH; x += spacing)
        spike(&ridge, x, half_width * 2, height / 4 + luck(x, 8, height / 5), "mm");
    return ridge_sprite(shop->arena, &ridge, shop->palette);
}

static Sprite shape_volcanoes(const Workshop *shop)
{
    Ridge ridge = ridge_new(shop->arena, SHORT_WIDTH, SKY_HEIGHT);
    for (int cone = 0; cone < 3; cone++) {
        int middle = 84 * cone + 30, height = cone == 1 ? 36 : 48 - 2 * cone;
        for (int puff = 1; puff <= 4; puff++)
            blob(&ridge, middle + puff * puff, height + 5 * puff - 2, 1 + puff, 'x');
        for (int up = 0; up < height; up++) {
            int down = height - up, reach = 5 + down * 2 / 3 + down * down / 70;
            ridge_fill(&ridge, (Rect){middle - reach, up, 2 * reach, 1}, down < 3 ? 'c' : 'f');
            for (int stream = -1; stream <= 1; stream++)
                if (down < 14 + luck(cone, stream, 22))
                    ridge_fill(&ridge,
                               (Rect){middle + stream * (2 + down / 2) +
                                          sine(down * 24 + 70 * stream) * 2 / SINE_ONE,
                                      up, 2, 1},
                               'c');
        }
    }
    return ridge_sprite(shop->arena, &ridge, shop->palette);
}

static Sprite shape_basalt(const Workshop *shop)
{
    Ridge ridge = ridge_new(shop->arena, SHORT_WIDTH, 32);
    for (int x = 0; x < SHORT_WIDTH; x += 4) {
        int top = 16 + wave(&ridge, x, 3, 7) + wave(&ridge, x, 8, 3) + luck(x, 9, 5);
        ridge_fill(&ridge, (Rect){x, 0, 4, top}, 'm');
        ridge_column(&ridge, x + 3, 0, top, 'n');
        ridge_fill(&ridge, (Rect){x, top - 1, 3, 1}, 'o');
    }
    return ridge_sprite(shop->arena, &ridge, shop->palette);
}

static Sprite shape_pillars(const Workshop *shop)
{
    Ridge ridge = ridge_new(shop->arena, SHORT_WIDTH, SKY_HEIGHT);
    for (int x = 14; x < SHORT_WIDTH - 20; x += 38 + luck(x, 10, 24)) {
        for (int up = 0; up < SKY_HEIGHT; up++) {
            int off = up - 30 - luck(x, 11, 16),
                reach = 2 + luck(x, 12, 3) + off * off / 80 + luck(x, up / 5, 2);
            ridge_fill(&ridge, (Rect){x - reach, up, 2 * reach, 1}, 'f');
        }
    }
    return ridge_sprite(shop->arena, &ridge, shop->palette);
}

// Upside down: leaves with creepers, or rock with teeth.
static Sprite shape_roof(const Workshop *shop, bool leafy)
{
    Ridge ridge = ridge_new(shop->arena, SHORT_WIDTH, 20);
    for (int x = 0; x < SHORT_WIDTH; x += 8) {
        if (leafy)
            ridge_column(&ridge, x + 3, 0, luck(x, 13, 20), 'j');
        else
            spike(&ridge, x + 3, 3, 8 + luck(x, 13, 12), "jk");
        blob(&ridge, x, 3 + luck(x, 14, 3), 5, 'k');
    }
    return ridge_sprite(shop->arena, &ridge, shop->palette);
}

// What can be hit hangs clear of the ground, and has an arrow on it.
static Sprite shape_arch(const Workshop *shop)
{
    Ridge ridge = ridge_new(shop->arena, ARCH_WIDTH, SKY_HEIGHT - ARCH_GAP);
    for (int up = 0; up < ridge.height; up++) {
        int left = up < 3 ? 3 - up : luck(1, up / 5, 2),
            right = ARCH_WIDTH - (up < 3 ? 3 - up : luck(2, up / 4, 2));
        ridge_fill(&ridge, (Rect){left, up, right - left, 1}, 'a');
        ridge_fill(&ridge, (Rect){left, up, 2 + luck(3, up / 3, 3), 1}, 'A');
        int shade = up == 0 || (up > 16 && up % 9 == 0) ? right - left - 3 : 3 + luck(4, up / 3, 2);
        ridge_fill(&ridge, (Rect){right - shade, up, shade, 1}, 'b');
    }
    stamp(&ridge, sheet_sprite(shop->sheet, "arrow"), 4, 4);
    return ridge_sprite(shop->arena, &ridge, shop->palette);
}

// Its far leg, and the span above any jump.
static Sprite shape_arch_surround(const Workshop *shop)
{
    Ridge ridge = ridge_new(shop->arena, SURROUND_WIDTH, SKY_HEIGHT);
    for (int up = 0; up < SKY_HEIGHT; up++) {
        int flare = max(0, up - 56), reach = up < ARCH_GAP + 4
                                                 ? 5 + (ARCH_GAP - up) / 4
                                                 : ARCH_WIDTH / 2 - 1 + flare * flare / 19;
        const char *strata = up < ARCH_GAP + 4 ? "nnnnn" : "baaaa";
        ridge_fill(&ridge, (Rect){SURROUND_WIDTH / 2 - reach, up, 2 * reach, 1}, strata[up % 5]);
    }
    return ridge_sprite(shop->arena, &ridge, shop->palette);
}

static void shape_ridges(Landscape *landscapes, const Workshop *shop)
{
    landscapes[DESERT].far = shape_range(shop, 22, SKY_HEIGHT);
    landscapes[DESERT].middle = shape_mesas(shop);
    landscapes[JUNGLE].far = shape_hills(shop);
    landscapes[JUNGLE].middle = shape_trees(shop);
    landscapes[JUNGLE].roof = shape_roof(shop, true);
    landscapes[GLACIER].far = shape_range(shop, 42, 34);
    landscapes[GLACIER].middle = shape_spires(shop, 32, 6, 12);
    landscapes[VOLCANO].far = shape_volcanoes(shop);
    landscapes[VOLCANO].middle = shape_basalt(shop);
    landscapes[CAVERN].far = shape_pillars(shop);
    landscapes[CAVERN].middle = shape_spires(shop, 44, 3, 10);
    landscapes[CAVERN].roof = shape_roof(shop, false);
}

void dino_load_landscapes(DinoArt *art, Loader *loader)
{
    static const struct {
        const char *id, *name, *flyer, *hazard;
        int plant_spacing;
    } facts[LANDSCAPES] = {
        {"desert", N_("THE DESERT"), "bird", "tumbleweed", 23},
        {"jungle", N_("THE JUNGLE"), "bird", "swamp", 8},
        {"glacier", N_("THE GLACIER"), "bird", "snowball", 8},
        {"volcano", N_("THE VOLCANO"), "bird", "meteor", 14},
        {"cavern", N_("THE CAVERN"), "bat", "stalactite", 10},
    };
    const Sheet *sheet = sheet_load(loader, "src/games/dino/art/landscapes.txt");
    const Workshop shop = {&loader->arena, sheet, sheet_palette(sheet, "desert")};
    const Sprite arch = shape_arch(&shop), surround = shape_arch_surround(&shop);
    for (LandscapeId id = DESERT; id < LANDSCAPES; id++) {
        Landscape *landscape = &art->landscapes[id];
        const char *name = facts[id].id;
        *landscape = (Landscape){
            facts[id].name,
            sheet_palette(sheet, name),
            .near = shape_drifts(&shop, FORMAT("%s_plant", name), facts[id].plant_spacing),
            .arch = arch,
            .arch_surround = surround,
            .foreground = sheet_animation(sheet, FORMAT("%s_front", name))};
        Animation *shapes = landscape->shapes.of;
        shapes[SMALL] = sheet_animation(sheet, FORMAT("%s_small", name));
        shapes[TALL] = sheet_animation(sheet, FORMAT("%s_tall", name));
        for (ObstacleKind kind = LOW_BIRD; kind <= SKY_BIRD; kind++)
            shapes[kind] = sheet_animation(sheet, facts[id].flyer);
        shapes[ARCH] = (Animation){&landscape->arch, 1};
        shapes[TUMBLEWEED + id] = sheet_animation(sheet, facts[id].hazard);
    }
    shape_ridges(art->landscapes, &shop);
    art->landscapes[DESERT].clouds = sheet_animation(sheet, "cloud");
    art->moon = sheet_sprite(sheet, "moon");
    art->dusk = sheet_palette(sheet, "dusk");
    art->night = sheet_palette(sheet, "night");
}
