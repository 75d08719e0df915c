// The landscapes as they pass, in layers that slide at their own speeds.
#include "canvas/parallax.h"
#include "canvas/shapes.h"
#include "canvas/stars.h"
#include "games/dino/dino.h"

enum {
    STARS = 46,
    FLECKS = 36,
    CLOUD_SPACING = PIXELS(46),
    ROCK_SPACING = PIXELS(56),
    LOOP = PIXELS(512) * 161, // after which the clouds and rocks repeat
};

// One landscape sinks out of sight, and the next rises.
typedef struct {
    LandscapeId id;
    const Landscape *landscape;
    int sunk;     // a percentage
    int darkness; // of the desert
} Passing;

static int crossing_ticks(const Course *course)
{
    return course->ticks < LANDSCAPE_TICKS ? CROSSING_TICKS
                                           : min(course_landscape_ticks(course), CROSSING_TICKS);
}

static Passing passing_now(const Dino *dino)
{
    const int half = CROSSING_TICKS / 2;
    int ticks = crossing_ticks(&dino->course);
    LandscapeId id =
        (LandscapeId)wrap((int)course_landscape(&dino->course) - (ticks < half), LANDSCAPES);
    return (Passing){id, &dino->art->landscapes[id],
                     ease_out(100, 0, ticks < half ? half - ticks : ticks - half, half),
                     ticks < half ? TWILIGHT_TICKS : dino_darkness(&dino->course)};
}

static Palette palette_of(const DinoArt *art, int id, int darkness)
{
    const int half = TWILIGHT_TICKS / 2;
    const Palette *day = art->landscapes[id].palette;
    return id != DESERT      ? *day
           : darkness < half ? palette_mix(day, art->dusk, darkness, half)
                             : palette_mix(art->dusk, art->night, darkness - half, half);
}

Palette dino_palette(const Dino *dino)
{
    int id = (int)course_landscape(&dino->course);
    Palette last = palette_of(dino->art, wrap(id - 1, LANDSCAPES), TWILIGHT_TICKS),
            next = palette_of(dino->art, id, dino_darkness(&dino->course));
    return palette_mix(&last, &next, crossing_ticks(&dino->course), CROSSING_TICKS);
}

static void draw_ridge(const Parallax *land, int slowness, const Sprite *ridge, int sunk,
                       SpriteStyle style)
{
    parallax_strip(land, (Depth){1, slowness, 0, PIXELS(ridge->height) * sunk / 100}, ridge,
                   GROUND_Y - PIXELS(ridge->height), 0, style);
}

static void draw_stars(const Dino *dino, const Palette *palette, int percent, Frame *frame)
{
    draw_night_sky(frame, (NightSky){STARS, 2, 9, palette->of['z'], palette->of['h'], 18, percent},
                   dino->course.ticks);
}

static void draw_sun(const Palette *palette, Point at, int radius, Frame *frame)
{
    draw_disc(frame, at.x, at.y, radius + 4, colour_mix(palette->of['v'], palette->of['z'], 1, 3));
    draw_disc(frame, at.x, at.y, radius + 2, palette->of['v']);
    draw_disc(frame, at.x, at.y, radius, palette->of['u']);
}

// The sun sets as the moon rises.
static void draw_desert_sky(const Dino *dino, Passing now, const Palette *palette, Frame *frame)
{
    const int half = TWILIGHT_TICKS / 2;
    draw_stars(dino, palette, lerp(0, 100 - now.sunk, now.darkness - half, half), frame);
    draw_sun(palette,
             (Point){PIXELS(112),
                     lerp(PIXELS(24), PIXELS(92), max(now.darkness * now.darkness, now.sunk * 144),
                          TWILIGHT_TICKS * TWILIGHT_TICKS)},
             6, frame);
    int moon_y =
        lerp(ease_out(GROUND_Y, PIXELS(14), now.darkness - half, half), GROUND_Y, now.sunk, 100);
    sprite_draw_styled(frame, dino->art->moon, PIXELS(70), moon_y,
                       (SpriteStyle){.palette = palette});
}

static void draw_aurora(const Dino *dino, const Palette *palette, int percent, Frame *frame)
{
    int drift = (int)(dino->course.ticks / 6 % FULL_TURN);
    for (int col = 0; col < STAGE_COLS; col += 2) {
        int hem = 26 + (sine(col * 3 + drift) * 6 + sine(col * 8 - drift * 2) * 3) / SINE_ONE;
        for (int band = 0; band < 4; band++) {
            int top = hem - 3 - 4 * band;
            Colour sky = colour_mix(palette->of['z'], palette->of['h'], top, 72);
            frame_rect(
                frame, pixel_rect(2 * col, top, 4, 4),
                colour_mix(sky, palette->of[band < 2 ? 'u' : 'v'], percent * (4 - band), 800));
        }
    }
}

static void draw_sky(const Dino *dino, Passing now, const Palette *palette, Frame *frame)
{
    draw_gradient(frame, (Rect){0, 0, STAGE_WIDTH, GROUND_Y}, palette->of['z'], palette->of['h'],
                  19);
    if (now.id == DESERT) {
        draw_desert_sky(dino, now, palette, frame);
    } else if (now.id == GLACIER) {
        draw_aurora(dino, palette, 100 - now.sunk, frame);
        draw_stars(dino, palette, 100 - now.sunk, frame);
    } else if (now.id != CAVERN) {
        draw_sun(palette,
                 (Point){PIXELS(now.id == JUNGLE ? 52 : 126),
                         lerp(PIXELS(30), PIXELS(92), now.sunk, 100)},
                 now.id == JUNGLE ? 7 : 9, frame);
    }
}

// Pollen, snow, embers and glow-worms.
static void draw_flecks(const Dino *dino, Passing now, const Palette *palette, Frame *frame)
{
    static const int falls[LANDSCAPES] = {
        [JUNGLE] = 6, [GLACIER] = 30, [VOLCANO] = -34, [CAVERN] = -4};
    frame_layer(frame, LAYER_SCENERY, 0, 0);
    for (int i = 0; now.id != DESERT && i < FLECKS * (100 - now.sunk) / 100; i++) {
        int depth = 2 + i % 3, ticks = course_landscape_ticks(&dino->course);
        int x =
            (int)(random_at(i, 7) % STAGE_WIDTH) - (int)(dino->travelled * depth / 9 % STAGE_WIDTH);
        int y = (int)(random_at(i, 8) % GROUND_Y) + ticks * falls[now.id] * depth / 3 +
                sine(ticks * 2 + 40 * i);
        frame_rect(frame, (Rect){wrap(x, STAGE_WIDTH), wrap(y, GROUND_Y), PIXELS(1), PIXELS(1)},
                   palette->of['i']);
    }
}

void dino_draw_backdrop(const Dino *dino, const Palette *palette, Frame *frame)
{
    Passing now = passing_now(dino);
    const Landscape *landscape = now.landscape;
    SpriteStyle style = {.palette = palette};
    const Parallax land = {frame, WHOLE_STAGE, dino->travelled};
    draw_sky(dino, now, palette, frame);
    draw_ridge(&land, 40, &landscape->far, now.sunk, style);

    Spot spot = parallax_spots(&land, (Depth){1, 16, 0, -ROWS(10) * now.sunk / 100}, CLOUD_SPACING);
    for (; landscape->clouds.count > 0 && spot_may_show(spot); spot = spot_after(spot)) {
        uint32_t luck = random_at(wrap(spot.number, LOOP / CLOUD_SPACING), 2);
        if (luck % 4 != 0)
            sprite_draw_styled(frame, animation_frame(landscape->clouds, (int)(luck / 4 % 3)),
                               spot.x + PIXELS((int)(luck / 16 % 16)),
                               ROWS(2 + (int)(luck / 256 % 6)), style);
    }
    draw_ridge(&land, 9, &landscape->middle, now.sunk, style);
    draw_ridge(&land, 3, &landscape->near, now.sunk, style);
    if (landscape->roof.height > 0)
        parallax_strip(&land, (Depth){1, 2, 0, -PIXELS(landscape->roof.height) * now.sunk / 100},
                       &landscape->roof, 0, 0, (SpriteStyle){.flip_y = true, .palette = palette});
    draw_flecks(dino, now, palette, frame);
}

void dino_draw_dirt(const Dino *dino, int row, Colour colour, Frame *frame)
{
    static const char32_t grains[] = U"..-`°           ";
    int first = (int)(dino->travelled / COLS(1) % (1 << 30));
    frame_layer(frame, LAYER_SCENERY, -(int)(dino->travelled % COLS(1)), 0);
    for (int y = row; y < row + 2; y++)
        for (int col = 0; col <= STAGE_COLS; col++)
            frame_glyph(frame, COLS(col), ROWS(y),
                        grains[random_at(first + col, y) % (COUNT(grains) - 1)], colour, NO_COLOUR);
}

void dino_draw_ground(const Dino *dino, const Palette *palette, int shake, Frame *frame)
{
    Passing now = passing_now(dino);
    frame_layer(frame, LAYER_SCENERY, 0, 0);
    draw_gradient(frame, (Rect){0, GROUND_Y, STAGE_WIDTH, STAGE_HEIGHT - GROUND_Y},
                  palette->of['s'], palette->of['r'], 5);
    frame_rect(frame, (Rect){0, GROUND_Y, STAGE_WIDTH, PIXELS(1)}, palette->of['g']);
    dino_draw_dirt(dino, 20, palette->of['p'], frame);

    Spot spot =
        parallax_spots(&(Parallax){frame, WHOLE_STAGE, dino->travelled},
                       (Depth){3, 2, 0, max(0, shake) + PIXELS(12) * now.sunk / 100}, ROCK_SPACING);
    for (; spot_may_show(spot); spot = spot_after(spot)) {
        uint32_t luck = random_at(wrap(spot.number, LOOP / ROCK_SPACING), 3);
        const Sprite *rock =
            animation_frame(now.landscape->foreground, luck % 16 == 0 ? 3 : (int)(luck % 3));
        sprite_draw_styled(frame, rock, spot.x + PIXELS((int)(luck / 16 % 32)),
                           STAGE_HEIGHT - PIXELS(rock->height), (SpriteStyle){.palette = palette});
    }
}
