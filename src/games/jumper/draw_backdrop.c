// The sky and the layers that slide behind the level, each at its own speed.
#include "canvas/parallax.h"
#include "canvas/shapes.h"
#include "canvas/stars.h"
#include "games/jumper/draw.h"

enum {
    STARS = 40,
    MOTES = 16,
    RAINDROPS = 28,
    CLOUD_SPACING = PIXELS(52),
    GEAR_SPACING = PIXELS(110),
    FALL_SPACING = PIXELS(90),
    GEAR_TEETH = 8,
};

static void open_sky(const Drawing *drawing)
{
    frame_layer(drawing->frame, LAYER_SCENERY, 0, 0);
    frame_clip(drawing->frame, drawing->sky.window);
}

// It moves 1/`slowness` as far across as the level, and half of that up and down.
static Depth depth_of(const Drawing *drawing, int slowness, int drift)
{
    int climbed = drawing->level->rows * TILE - STAGE_HEIGHT - drawing->camera.y;
    return (Depth){1, slowness, drift, climbed / (2 * slowness)};
}

static void draw_strip(const Drawing *drawing, int depth, int slowness, int foot_pixels)
{
    const Sprite *ridge = &drawing->scenery->ridges[depth];
    parallax_strip(&drawing->sky, depth_of(drawing, slowness, 0), ridge,
                   PIXELS(foot_pixels - ridge->height), 0, (SpriteStyle){.palette = drawing->land});
}

// A strip, and the land below it.
static void draw_ridge(const Drawing *drawing, int depth, int slowness, int foot_pixels)
{
    draw_strip(drawing, depth, slowness, foot_pixels);
    Rect below = frame_visible(drawing->frame);
    below.y = PIXELS(foot_pixels);
    frame_rect(drawing->frame, below, drawing->land->of[(int)"fme"[depth]]);
}

// The nearest ridge again, upside down and further off.
static void draw_roof(const Drawing *drawing)
{
    parallax_strip(&drawing->sky, (Depth){1, 5, PIXELS(100), 0},
                   &drawing->scenery->ridges[RIDGE_COUNT - 1], 0, 0,
                   (SpriteStyle){.palette = drawing->land,
                                 .flip_y = true,
                                 .tint = drawing->land->of['F'],
                                 .tint_percent = 85});
}

static void draw_stars(const Drawing *drawing)
{
    const Colour *inks = drawing->land->of;
    int percent = 100 * (int)drawing->level->light / LIGHT_NIGHT;
    draw_night_sky(drawing->frame,
                   (NightSky){STARS * percent / 100, 1, 10, inks['z'], inks['h'], 16, percent},
                   (unsigned)drawing->time);
}

static void draw_orb(const Drawing *drawing, Point at, int radius, int percent)
{
    const Colour *inks = drawing->land->of;
    Colour sky = colour_mix(inks['z'], inks['h'], at.y, PIXELS(64));
    draw_disc(drawing->frame, at.x, at.y, radius + 4, colour_mix(sky, inks['u'], percent, 600));
    draw_disc(drawing->frame, at.x, at.y, radius + 2, colour_mix(sky, inks['u'], percent, 280));
    draw_disc(drawing->frame, at.x, at.y, radius, colour_mix(sky, inks['u'], percent, 100));
}

static void draw_clouds(const Drawing *drawing)
{
    Spot spot =
        parallax_spots(&drawing->sky, depth_of(drawing, 12, drawing->time * 4), CLOUD_SPACING);
    for (; spot_may_show(spot); spot = spot_after(spot)) {
        uint32_t luck = random_at(spot.number, 2);
        sprite_draw_styled(drawing->frame,
                           animation_frame(drawing->scenery->cloud, (int)(luck % 2)),
                           spot.x + PIXELS((int)(luck / 16 % 20)), ROWS(1 + (int)(luck / 512 % 6)),
                           (SpriteStyle){.palette = drawing->land, .flip_x = luck & 4});
    }
}

static void draw_hills(const Drawing *drawing)
{
    draw_stars(drawing);
    draw_orb(drawing, (Point){PIXELS(124), PIXELS(drawing->level->light == LIGHT_DUSK ? 36 : 20)},
             7, 100);
    draw_ridge(drawing, 0, 16, 68);
    draw_clouds(drawing);
    draw_ridge(drawing, 1, 6, 80);
    draw_ridge(drawing, 2, 3, 84);
}

static void draw_waterfalls(const Drawing *drawing)
{
    const Colour *inks = drawing->land->of;
    int flow = drawing->time * 48;
    Spot spot = parallax_spots(&drawing->sky, (Depth){1, 10, 0, 0}, FALL_SPACING);
    for (; spot_may_show(spot); spot = spot_after(spot)) {
        int x = spot.x + COLS(8 + (int)(random_at(spot.number, 3) % 20));
        frame_rect(drawing->frame, (Rect){x, 0, COLS(3), STAGE_HEIGHT},
                   colour_mix(inks['F'], inks['s'], 1, 5));
        for (int row = -1; row < STAGE_ROWS - 4; row++) {
            uint32_t luck = random_at(spot.number, row - flow / ROWS(1));
            frame_glyph(drawing->frame, x + COLS((int)(luck % 3)), ROWS(row) + flow % ROWS(1),
                        U"│╎:'"[luck / 3 % 4], inks['s'], NO_COLOUR);
        }
    }
}

static void draw_caves(const Drawing *drawing)
{
    draw_waterfalls(drawing);
    draw_ridge(drawing, 0, 10, 80);
    draw_ridge(drawing, 1, 5, 80);
    draw_roof(drawing);
    draw_ridge(drawing, 2, 3, 88);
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
static void draw_moon_clock(const Drawing *drawing)
{
    const Point middle = {PIXELS(116), PIXELS(26)};
    const Colour ink = drawing->land->of['n'];
    draw_orb(drawing, middle, 14, 48);
    for (int hour = 0; hour < 12; hour++) {
        Point mark = on_circle(middle, hour * FULL_TURN / 12, PIXELS(11));
        frame_glyph_around(drawing->frame, mark, U"◆··3··6··9··"[hour], ink);
    }
    int angle = -whole_seconds(drawing->jumper->time_left) * FULL_TURN / 60;
    for (int along = 0; along < 9; along++)
        draw_dot(drawing->frame, on_circle(middle, angle, PIXELS(along)), PIXELS(1), ink);
    draw_dot(drawing->frame, middle, PIXELS(2), ink);
}

static void draw_gear(const Drawing *drawing, Point middle, int radius, int angle)
{
    const Colour *inks = drawing->land->of;
    draw_disc(drawing->frame, middle.x, middle.y, radius, inks['n']);
    for (int tooth = 0; tooth < GEAR_TEETH; tooth++) {
        int turned = angle + tooth * FULL_TURN / GEAR_TEETH;
        draw_dot(drawing->frame, on_circle(middle, turned, PIXELS(radius)), PIXELS(4), inks['n']);
        if (tooth % 2)
            draw_dot(drawing->frame, on_circle(middle, turned, PIXELS(radius) / 2), PIXELS(3),
                     inks['M']);
    }
}

static void draw_keep(const Drawing *drawing)
{
    draw_stars(drawing);
    draw_moon_clock(drawing);
    draw_clouds(drawing);
    draw_ridge(drawing, 0, 14, 72);
    draw_ridge(drawing, 1, 6, 80);
    Spot spot = parallax_spots(&drawing->sky, depth_of(drawing, 3, 0), GEAR_SPACING);
    for (; spot_may_show(spot); spot = spot_after(spot)) {
        Point middle = {spot.x + PIXELS(10), PIXELS(62)};
        draw_gear(drawing, middle, 11, drawing->time / 2);
        draw_gear(drawing, (Point){middle.x + PIXELS(21), middle.y + PIXELS(5)}, 8,
                  FULL_TURN / 20 - drawing->time / 2);
    }
    draw_ridge(drawing, 2, 3, 88);
}

static void draw_rain(const Drawing *drawing)
{
    open_sky(drawing);
    for (int i = 0; i < RAINDROPS; i++) {
        uint32_t luck = random_at(i, 5);
        int fallen = (int)(luck / STAGE_WIDTH % STAGE_HEIGHT) + drawing->time % 4096 * 300;
        frame_glyph(
            drawing->frame,
            wrap((int)(luck % STAGE_WIDTH) - fallen / 2 - drawing->camera.x / 2, STAGE_WIDTH),
            fallen % STAGE_HEIGHT, U'╱', drawing->land->of['E'], NO_COLOUR);
    }
}

static void draw_heights(const Drawing *drawing)
{
    Light light = drawing->level->light;
    draw_stars(drawing);
    draw_orb(drawing, (Point){PIXELS(104), PIXELS(light == LIGHT_DUSK ? 44 : 22)},
             light == LIGHT_DUSK ? 13 : 8, 100);
    draw_ridge(drawing, 0, 14, 84);
    draw_clouds(drawing);
    draw_strip(drawing, 1, 6, 82);
    draw_ridge(drawing, 2, 3, 94);
    if (light == LIGHT_NIGHT)
        draw_rain(drawing);
}

// Home hangs in the sky.
static void draw_moon(const Drawing *drawing)
{
    static const Rect lands[] = {{-8, -8, 8, 3}, {-10, -5, 8, 4}, {-6, -1, 4, 3}, {-4, 2, 5, 6},
                                 {4, -7, 5, 4},  {5, -3, 6, 6},   {6, 3, 3, 4}};
    const Point earth = {118, 26};
    const Colour *inks = drawing->land->of;
    draw_night_sky(drawing->frame, (NightSky){2 * STARS, 1, 15, inks['z'], inks['h'], 16, 100},
                   (unsigned)drawing->time);
    draw_orb(drawing, (Point){PIXELS(earth.x), PIXELS(earth.y)}, 13, 100);
    for (const Rect *land = lands; land < lands + COUNT(lands); land++)
        frame_rect(drawing->frame,
                   pixel_rect(earth.x + land->x, earth.y + land->y, land->width, land->height),
                   inks['c']);
    frame_rect(drawing->frame, pixel_rect(earth.x - 4, earth.y - 13, 8, 2), inks['v']);
    draw_ridge(drawing, 0, 14, 76);
    draw_ridge(drawing, 1, 6, 84);
    draw_ridge(drawing, 2, 3, 92);
}

// Seeds on the wind, spores, embers, petals or dust.
static void draw_motes(const Drawing *drawing)
{
    static const Point winds[SCENERY_COUNT] = {{-22, 6}, {4, -7}, {-8, -18}, {-60, 10}, {2, -4}};
    Point wind = winds[drawing->level->scenery];
    Colour ink = drawing->land->of[drawing->level->scenery == SCENERY_KEEP ? 'p' : 'G'];
    open_sky(drawing);
    for (int i = 0; i < MOTES; i++) {
        uint32_t luck = random_at(i, 4);
        int x = (int)(luck % STAGE_WIDTH) + wind.x * drawing->time + sine(drawing->time + i * 50);
        int y = (int)(luck / STAGE_WIDTH % STAGE_HEIGHT) + wind.y * drawing->time;
        frame_glyph(drawing->frame,
                    wrap(x - drawing->camera.x * 2 / 3, STAGE_WIDTH + COLS(1)) - COLS(1),
                    wrap(y - drawing->camera.y * 2 / 3, STAGE_HEIGHT + ROWS(1)) - ROWS(1),
                    U"·'·,"[i % 4], ink, NO_COLOUR);
    }
}

void jumper_draw_backdrop(const Drawing *drawing)
{
    static void (*const painters[SCENERY_COUNT])(const Drawing *) = {
        draw_hills, draw_caves, draw_keep, draw_heights, draw_moon};
    const Colour *inks = drawing->land->of;
    if (drawing->sky.window.width == 0)
        return;
    open_sky(drawing);
    draw_gradient(drawing->frame, grid_rect(0, 0, STAGE_COLS, 16), inks['z'], inks['h'], 16);
    frame_rect(drawing->frame, grid_rect(0, 16, STAGE_COLS, STAGE_ROWS - 16), inks['h']);
    painters[drawing->level->scenery](drawing);
    draw_motes(drawing);
}
