// The sky and the layers that slide behind the level, each at its own speed.
#include "canvas/parallax.h"
#include "canvas/shapes.h"
#include "canvas/stars.h"
#include "games/jumper/draw.h"

enum {
    STARS = 40,
    MOTES = 16,
    CLOUD_SPACING = PIXELS(52),
    GEAR_SPACING = PIXELS(110),
    FALL_SPACING = PIXELS(90),
    GEAR_TEETH = 8,
};

static void open_sky(const Scene *scene)
{
    frame_layer(scene->frame, LAYER_SCENERY, 0, 0);
    frame_clip(scene->frame, scene->sky.window);
}

// It moves 1/`slowness` as far across as the level, and half of that up and down.
static Depth depth_of(const Scene *scene, int slowness, int drift)
{
    int climbed = scene->level->rows * TILE - STAGE_HEIGHT - scene->camera.y;
    return (Depth){1, slowness, drift, climbed / (2 * slowness)};
}

static void draw_ridge(const Scene *scene, int depth, int slowness, int foot_pixels)
{
    const Sprite *ridge = &scene->scenery->ridges[depth];
    parallax_strip(&scene->sky, depth_of(scene, slowness, 0), ridge,
                   PIXELS(foot_pixels - ridge->height), 0, (SpriteStyle){.palette = scene->land});
    Rect below = frame_visible(scene->frame);
    below.y = PIXELS(foot_pixels);
    frame_rect(scene->frame, below, scene->land->of[(int)"fme"[depth]]);
}

// The nearest ridge again, upside down and further off.
static void draw_roof(const Scene *scene)
{
    parallax_strip(&scene->sky, (Depth){1, 5, PIXELS(100), 0},
                   &scene->scenery->ridges[RIDGE_COUNT - 1], 0, 0,
                   (SpriteStyle){.palette = scene->land,
                                 .flip_y = true,
                                 .tint = scene->land->of['F'],
                                 .tint_percent = 85});
}

static void draw_stars(const Scene *scene)
{
    const Colour *inks = scene->land->of;
    int percent = 100 * (int)scene->level->light / LIGHT_NIGHT;
    draw_night_sky(scene->frame,
                   (NightSky){STARS * percent / 100, 1, 10, inks['z'], inks['h'], 16, percent},
                   (unsigned)scene->time);
}

static void draw_orb(const Scene *scene, Point at, int radius, int percent)
{
    const Colour *inks = scene->land->of;
    Colour sky = colour_mix(inks['z'], inks['h'], at.y, PIXELS(64));
    draw_disc(scene->frame, at.x, at.y, radius + 4, colour_mix(sky, inks['u'], percent, 600));
    draw_disc(scene->frame, at.x, at.y, radius + 2, colour_mix(sky, inks['u'], percent, 280));
    draw_disc(scene->frame, at.x, at.y, radius, colour_mix(sky, inks['u'], percent, 100));
}

static void draw_clouds(const Scene *scene)
{
    Spot spot = parallax_spots(&scene->sky, depth_of(scene, 12, scene->time * 4), CLOUD_SPACING);
    for (; spot_may_show(spot); spot = spot_after(spot)) {
        uint32_t luck = random_at(spot.number, 2);
        sprite_draw_styled(scene->frame, animation_frame(scene->scenery->cloud, (int)(luck % 2)),
                           spot.x + PIXELS((int)(luck / 16 % 20)), ROWS(1 + (int)(luck / 512 % 6)),
                           (SpriteStyle){.palette = scene->land, .flip_x = luck & 4});
    }
}

static void draw_hills(const Scene *scene)
{
    draw_stars(scene);
    draw_orb(scene, (Point){PIXELS(124), PIXELS(scene->level->light == LIGHT_DUSK ? 36 : 20)}, 7,
             100);
    draw_ridge(scene, 0, 16, 68);
    draw_clouds(scene);
    draw_ridge(scene, 1, 6, 80);
    draw_ridge(scene, 2, 3, 84);
}

static void draw_waterfalls(const Scene *scene)
{
    const Colour *inks = scene->land->of;
    int flow = scene->time * 48;
    Spot spot = parallax_spots(&scene->sky, (Depth){1, 10, 0, 0}, FALL_SPACING);
    for (; spot_may_show(spot); spot = spot_after(spot)) {
        int x = spot.x + COLS(8 + (int)(random_at(spot.number, 3) % 20));
        frame_rect(scene->frame, (Rect){x, 0, COLS(3), STAGE_HEIGHT},
                   colour_mix(inks['F'], inks['s'], 1, 5));
        for (int row = -1; row < STAGE_ROWS - 4; row++) {
            uint32_t luck = random_at(spot.number, row - flow / ROWS(1));
            frame_glyph(scene->frame, x + COLS((int)(luck % 3)), ROWS(row) + flow % ROWS(1),
                        U"│╎:'"[luck / 3 % 4], inks['s'], NO_COLOUR);
        }
    }
}

static void draw_caves(const Scene *scene)
{
    draw_waterfalls(scene);
    draw_ridge(scene, 0, 10, 80);
    draw_ridge(scene, 1, 5, 80);
    draw_roof(scene);
    draw_ridge(scene, 2, 3, 88);
}

static Point on_circle(Point middle, int angle, int radius)
{
    return (Point){middle.x + sine(angle) * radius / SINE_ONE,
                   middle.y - cosine(angle) * radius / SINE_ONE};
}

static void draw_dot(Frame *frame, Point at, int size, Colour colour)
{
    frame_rect(frame, (Rect){at.x - size / 2, at.y - size / 2, size, size}, colour);
}

// The moon is a clock, and its hand is the time left.
static void draw_moon_clock(const Scene *scene)
{
    const Point middle = {PIXELS(116), PIXELS(26)};
    const Colour ink = scene->land->of['n'];
    draw_orb(scene, middle, 14, 48);
    for (int hour = 0; hour < 12; hour++) {
        Point mark = on_circle(middle, hour * FULL_TURN / 12, PIXELS(11));
        frame_glyph_around(scene->frame, mark, U"◆··3··6··9··"[hour], ink);
    }
    int angle = -whole_seconds(scene->jumper->time_left) * FULL_TURN / 60;
    for (int along = 0; along < 9; along++)
        draw_dot(scene->frame, on_circle(middle, angle, PIXELS(along)), PIXELS(1), ink);
    draw_dot(scene->frame, middle, PIXELS(2), ink);
}

static void draw_gear(const Scene *scene, Point middle, int radius, int angle)
{
    const Colour *inks = scene->land->of;
    draw_disc(scene->frame, middle.x, middle.y, radius, inks['n']);
    for (int tooth = 0; tooth < GEAR_TEETH; tooth++) {
        int turned = angle + tooth * FULL_TURN / GEAR_TEETH;
        draw_dot(scene->frame, on_circle(middle, turned, PIXELS(radius)), PIXELS(4), inks['n']);
        if (tooth % 2)
            draw_dot(scene->frame, on_circle(middle, turned, PIXELS(radius) / 2), PIXELS(3),
                     inks['M']);
    }
}

static void draw_keep(const Scene *scene)
{
    draw_stars(scene);
    draw_moon_clock(scene);
    draw_clouds(scene);
    draw_ridge(scene, 0, 14, 72);
    draw_ridge(scene, 1, 6, 80);
    Spot spot = parallax_spots(&scene->sky, depth_of(scene, 3, 0), GEAR_SPACING);
    for (; spot_may_show(spot); spot = spot_after(spot)) {
        Point middle = {spot.x + PIXELS(10), PIXELS(62)};
        draw_gear(scene, middle, 11, scene->time / 2);
        draw_gear(scene, (Point){middle.x + PIXELS(21), middle.y + PIXELS(5)}, 8,
                  FULL_TURN / 20 - scene->time / 2);
    }
    draw_ridge(scene, 2, 3, 88);
}

// Seeds on the wind, spores or embers.
static void draw_motes(const Scene *scene)
{
    static const Point winds[SCENERY_COUNT] = {{-22, 6}, {4, -7}, {-8, -18}};
    Point wind = winds[scene->level->scenery];
    Colour ink = scene->land->of[scene->level->scenery == SCENERY_KEEP ? 'p' : 'G'];
    open_sky(scene);
    for (int i = 0; i < MOTES; i++) {
        uint32_t luck = random_at(i, 4);
        int x = (int)(luck % STAGE_WIDTH) + wind.x * scene->time + sine(scene->time + i * 50);
        int y = (int)(luck / STAGE_WIDTH % STAGE_HEIGHT) + wind.y * scene->time;
        frame_glyph(scene->frame,
                    wrap(x - scene->camera.x * 2 / 3, STAGE_WIDTH + COLS(1)) - COLS(1),
                    wrap(y - scene->camera.y * 2 / 3, STAGE_HEIGHT + ROWS(1)) - ROWS(1),
                    U"·'·,"[i % 4], ink, NO_COLOUR);
    }
}

void jumper_draw_backdrop(const Scene *scene)
{
    static void (*const painters[SCENERY_COUNT])(const Scene *) = {draw_hills, draw_caves,
                                                                   draw_keep};
    const Colour *inks = scene->land->of;
    if (scene->sky.window.width == 0)
        return;
    open_sky(scene);
    draw_gradient(scene->frame, grid_rect(0, 0, STAGE_COLS, 16), inks['z'], inks['h'], 16);
    frame_rect(scene->frame, grid_rect(0, 16, STAGE_COLS, STAGE_ROWS - 16), inks['h']);
    painters[scene->level->scenery](scene);
    draw_motes(scene);
}
