// Shapes the three looping layers behind each scenery, once, at load.
#include <stdlib.h>

#include "base/random.h"
#include "canvas/parallax.h"
#include "games/jumper/art.h"

enum { WIDTH = 256, HEIGHT = 48 };

static int luck(int place, int salt, int limit)
{
    return (int)(random_at(place, salt) % (unsigned)limit);
}

static int arc(int radius, int x)
{
    return square_root((int64_t)radius * radius - (int64_t)x * x + radius / 2);
}

static void shape_mountains(const Ridge *ridge)
{
    static const Point peaks[] = {{70, 36}, {168, 33}, {228, 38}, {30, 47}, {124, 44}, {196, 28}};
    ridge_fill(ridge, (Rect){0, 0, WIDTH, 12}, 'f');
    for (const Point *peak = peaks; peak < peaks + COUNT(peaks); peak++) {
        for (int x = -48; x <= 48; x++) {
            int top = peak->y - abs(x) * 4 / 5 - luck(peak->x + x / 3, 1, 2);
            int snow = 32 + abs(wrap(x, 6) - 3);
            ridge_column(ridge, peak->x + x, 0, top, 'f');
            if (x > 0)
                ridge_column(ridge, peak->x + x, max(12, peak->y - 3 * x), top, 'F');
            ridge_column(ridge, peak->x + x, snow, top, x > 0 ? 's' : 'F');
        }
    }
}

static void shape_downs(const Ridge *ridge)
{
    for (int x = 0; x < WIDTH; x++) {
        int back = 24 + (5 * sine(3 * x) + 3 * sine(5 * x + 40)) / SINE_ONE;
        int front = 16 + (5 * sine(2 * x + 150) + 2 * sine(7 * x)) / SINE_ONE;
        ridge_column(ridge, x, 0, back, 'M');
        ridge_column(ridge, x, 0, front, 'm');
    }
    for (int x = 5; x < WIDTH; x += 4 + luck(x, 2, 26)) {
        int foot = 14 + (5 * sine(2 * x + 150) + 2 * sine(7 * x)) / SINE_ONE;
        for (int side = -2; side <= 2; side++)
            ridge_column(ridge, x + side, foot, foot + 9 - 3 * abs(side), 'n');
    }
}

static void shape_woods(const Ridge *ridge)
{
    for (int x = 0; x < WIDTH; x += 9 + luck(x, 3, 6)) {
        int radius = 7 + luck(x, 4, 4), middle = 4 + luck(x, 5, 9);
        for (int side = -radius; side <= radius; side++) {
            ridge_column(ridge, x + side, 0, middle + arc(radius, side), 'E');
            ridge_column(ridge, x + side, 0, middle + arc(radius, side) - 1 - (side + radius) / 5,
                         'e');
        }
    }
}

static void raise_cone(const Ridge *ridge, int middle, int height, int girth, const char *inks)
{
    for (int x = -girth; x <= girth; x++) {
        int in = girth - abs(x), top = height * (in * in + 2 * in) / (girth * girth + 2 * girth);
        ridge_column(ridge, middle + x, 0, top, inks[0]);
        if (x > 0)
            ridge_column(ridge, middle + x, max(8, top / 2), top, inks[1]);
    }
}

static void shape_pillars(const Ridge *ridge)
{
    ridge_fill(ridge, (Rect){0, 0, WIDTH, 12}, 'f');
    for (int x = 0; x < WIDTH; x += 14 + luck(x, 6, 20))
        raise_cone(ridge, x, 26 + luck(x, 7, 24), 14 + luck(x, 8, 8), "fF");
}

static void shape_crystals(const Ridge *ridge)
{
    for (int middle = 20; middle < WIDTH - 20; middle += 44 + luck(middle, 9, 30)) {
        for (int i = 0; i < 3; i++) {
            int lean = i == 2 ? 0 : 2 * i - 1, half = i == 2 ? 4 : 3;
            int height = (i == 2 ? 30 : 21) + luck(middle, i, 9);
            for (int up = 0; up < height; up++) {
                int reach = min(half, height - up), x = middle + lean * (2 + up / 3);
                ridge_fill(ridge, (Rect){x - reach, up, reach, 1}, 'n');
                ridge_fill(ridge, (Rect){x, up, reach, 1}, height - up <= half ? 's' : 'M');
            }
        }
    }
    for (int x = 0; x < WIDTH; x++)
        ridge_column(ridge, x, 0, 13 + (3 * sine(5 * x) + 2 * sine(11 * x)) / SINE_ONE, 'm');
}

static void shape_stalagmites(const Ridge *ridge)
{
    ridge_fill(ridge, (Rect){0, 0, WIDTH, 8}, 'e');
    for (int x = 0; x < WIDTH; x += 9 + luck(x, 10, 22))
        raise_cone(ridge, x, 14 + luck(x, 11, 16), 8 + luck(x, 12, 6), "eE");
}

static void raise_tower(const Ridge *ridge, Rect tower, bool spire, const char *inks)
{
    ridge_fill(ridge, tower, inks[0]);
    ridge_fill(ridge, (Rect){tower.x + tower.width - 2, 12, 2, tower.height - 12}, inks[1]);
    for (int x = -1; x <= tower.width; x++) {
        int roof = spire ? 2 * min(x + 2, tower.width + 1 - x) : 2 + 2 * ((x + 1) / 2 % 2 == 0);
        ridge_column(ridge, tower.x + x, tower.height, tower.height + roof,
                     inks[spire && 2 * x >= tower.width]);
    }
    for (int up = tower.height - 5; up > 10; up -= 8)
        if (luck(tower.x, up, 3) > 0)
            ridge_fill(ridge, (Rect){tower.x + tower.width / 2 - 1, up, 1, 2}, 's');
}

static void shape_skyline(const Ridge *ridge)
{
    ridge_fill(ridge, (Rect){0, 0, WIDTH, 16}, 'f');
    for (int x = 0; x < WIDTH - 8; x += 12 + 2 * luck(x, 13, 8))
        raise_tower(ridge, (Rect){x, 0, 6 + 2 * luck(x, 14, 3), 20 + 4 * luck(x, 15, 5)},
                    luck(x, 16, 4) > 0, "fF");
}

static void shape_ramparts(const Ridge *ridge)
{
    for (int x = 0; x < WIDTH; x++)
        ridge_column(ridge, x, 0, x / 4 % 2 ? 16 : 18, 'm');
    for (int x = 8; x < WIDTH; x += 64)
        raise_tower(ridge, (Rect){x, 0, 12, 24 + 4 * luck(x, 17, 3)}, x % 128 < 64, "mM");
}

static void shape_arches(const Ridge *ridge)
{
    const int span = 32, radius = 11;
    for (int x = 0; x < WIDTH; x++) {
        int off = x % span - span / 2;
        int opening = abs(off) <= radius ? 6 + arc(radius, off) : 0;
        ridge_column(ridge, x, opening, 20, 'e');
        ridge_column(ridge, x, 20, 21, 'E');
        ridge_column(ridge, x, 0, 4, 'e');
    }
}

// Each is lit along its top.
static void heap_mounds(const Ridge *ridge, int height, int salt, const char *inks)
{
    for (int x = 0; x < WIDTH; x += 8 + luck(x, salt, 9)) {
        int radius = 7 + luck(x, salt + 1, 6);
        int middle =
            height + height * sine(3 * x + 20 * salt) / SINE_ONE / 2 - luck(x, salt + 2, 5);
        for (int side = -radius; side <= radius; side++) {
            int top = middle + arc(radius, side) * 3 / 4;
            ridge_column(ridge, x + side, 0, top, inks[1]);
            ridge_column(ridge, x + side, 0, top - 1 - (side + radius) / 7, inks[0]);
        }
    }
}

static void shape_thunderheads(const Ridge *ridge)
{
    heap_mounds(ridge, 22, 18, "fF");
}

static void shape_isles(const Ridge *ridge)
{
    static const Rect isles[] = {
        {30, 34, 15, 15}, {84, 20, 8, 8}, {150, 29, 20, 18}, {212, 40, 7, 8}};
    for (const Rect *isle = isles; isle < isles + COUNT(isles); isle++) {
        for (int x = -isle->width; x <= isle->width; x++) {
            int root =
                isle->height * (isle->width - abs(x)) / isle->width + luck(x / 2, isle->x, 3);
            ridge_column(ridge, isle->x + x, isle->y - root - 1, isle->y, x > 2 ? 'n' : 'm');
            ridge_column(ridge, isle->x + x, isle->y, isle->y + 1 + (abs(x) < isle->width - 1),
                         'M');
        }
        for (int x = -4; x <= 4; x++)
            ridge_column(ridge, isle->x - isle->width / 3 + x, isle->y + 3 - (x == 0),
                         isle->y + 3 + arc(4, x), 'M');
        if (isle->width > 10)
            ridge_fill(ridge, (Rect){isle->x + isle->width / 2, 0, 2, isle->y + 1}, 's');
    }
}

static void shape_cloud_sea(const Ridge *ridge)
{
    heap_mounds(ridge, 8, 22, "eE");
}

static void shape_crags(const Ridge *ridge)
{
    ridge_fill(ridge, (Rect){0, 0, WIDTH, 12}, 'f');
    for (int x = 0; x < WIDTH; x += 16 + luck(x, 26, 22))
        raise_cone(ridge, x, 20 + luck(x, 27, 20), 22 + luck(x, 28, 10), "fF");
}

static void shape_craters(const Ridge *ridge)
{
    for (int x = 0; x < WIDTH; x++)
        ridge_column(ridge, x, 0, 19 + 2 * sine(3 * x) / SINE_ONE, 'M');
    for (int x = 6; x < WIDTH - 12; x += 18 + luck(x, 29, 16)) {
        int radius = 5 + luck(x, 30, 7), middle = 7 + luck(x, 31, 7);
        for (int side = -radius; side <= radius; side++) {
            int half = arc(radius, side) / 3;
            ridge_column(ridge, x + side, middle - half - 1, middle + half, 'F');
            ridge_column(ridge, x + side, middle - half, middle + half + 1, 'n');
        }
    }
}

static void shape_boulders(const Ridge *ridge)
{
    heap_mounds(ridge, 4, 32, "eE");
}

Sprite jumper_shape_ridge(Scenery scenery, int depth, const Palette *palette, Arena *arena)
{
    static void (*const shapers[SCENERY_COUNT][RIDGE_COUNT])(const Ridge *) = {
        {shape_mountains, shape_downs, shape_woods},
        {shape_pillars, shape_crystals, shape_stalagmites},
        {shape_skyline, shape_ramparts, shape_arches},
        {shape_thunderheads, shape_isles, shape_cloud_sea},
        {shape_crags, shape_craters, shape_boulders},
    };
    Ridge ridge = ridge_new(arena, WIDTH, HEIGHT);
    shapers[scenery][depth](&ridge);
    return ridge_sprite(arena, &ridge, palette);
}
