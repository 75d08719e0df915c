// The desert of the arcade mode, in layers that slide at their own speeds.
#include "canvas/parallax.h"
#include "canvas/shapes.h"
#include "canvas/stars.h"
#include "games/dino/dino.h"

enum {
    STARS = 46,
    CLOUD_SPACING = PIXELS(46),
    ROCK_SPACING = PIXELS(56),
    LOOP = PIXELS(512) * 161, // after which the clouds and rocks repeat
};

static void draw_ridge(const Parallax *desert, int slowness, const Sprite *ridge, SpriteStyle style)
{
    parallax_strip(desert, (Depth){1, slowness, 0, 0}, ridge, GROUND_Y - PIXELS(ridge->height), 0,
                   style);
}

static void draw_stars(const Dino *dino, const Palette *palette, Frame *frame)
{
    int percent = lerp(0, 100, dino->darkness - TWILIGHT_TICKS / 2, TWILIGHT_TICKS / 2);
    draw_night_sky(frame, (NightSky){STARS, 2, 9, palette->of['z'], palette->of['h'], 18, percent},
                   dino->course.stride);
}

// The sun sets as the moon rises.
static void draw_sun_and_moon(const Dino *dino, const Palette *palette, Frame *frame)
{
    int sun_y = lerp(PIXELS(24), PIXELS(92), dino->darkness * dino->darkness,
                     TWILIGHT_TICKS * TWILIGHT_TICKS);
    draw_disc(frame, PIXELS(112), sun_y, 10, colour_mix(palette->of['v'], palette->of['z'], 1, 3));
    draw_disc(frame, PIXELS(112), sun_y, 8, palette->of['v']);
    draw_disc(frame, PIXELS(112), sun_y, 6, palette->of['u']);
    int moon_y =
        ease_out(GROUND_Y, PIXELS(14), dino->darkness - TWILIGHT_TICKS / 2, TWILIGHT_TICKS / 2);
    sprite_draw_styled(frame, dino->art->moon, PIXELS(70), moon_y,
                       (SpriteStyle){.palette = palette});
}

void dino_draw_backdrop(const Dino *dino, const Palette *palette, Frame *frame)
{
    const DinoArt *art = dino->art;
    SpriteStyle style = {.palette = palette};
    const Parallax desert = {frame, WHOLE_STAGE, dino->travelled};
    draw_gradient(frame, (Rect){0, 0, STAGE_WIDTH, GROUND_Y - ROWS(1)}, palette->of['z'],
                  palette->of['h'], 18);
    draw_stars(dino, palette, frame);
    draw_sun_and_moon(dino, palette, frame);

    draw_ridge(&desert, 40, &art->range, style);

    Spot spot = parallax_spots(&desert, (Depth){1, 16, 0, 0}, CLOUD_SPACING);
    for (; spot_may_show(spot); spot = spot_after(spot)) {
        uint32_t luck = random_at(wrap(spot.number, LOOP / CLOUD_SPACING), 2);
        if (luck % 4 != 0)
            sprite_draw_styled(frame, animation_frame(art->clouds, (int)(luck / 4 % 3)),
                               spot.x + PIXELS((int)(luck / 16 % 16)),
                               ROWS(2 + (int)(luck / 256 % 6)), style);
    }
    draw_ridge(&desert, 9, &art->mesas, style);
    draw_ridge(&desert, 3, &art->dunes, style);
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
    frame_layer(frame, LAYER_SCENERY, 0, 0);
    draw_gradient(frame, (Rect){0, GROUND_Y, STAGE_WIDTH, STAGE_HEIGHT - GROUND_Y},
                  palette->of['s'], palette->of['r'], 5);
    frame_rect(frame, (Rect){0, GROUND_Y, STAGE_WIDTH, PIXELS(1)}, palette->of['g']);
    dino_draw_dirt(dino, 20, palette->of['p'], frame);

    Spot spot = parallax_spots(&(Parallax){frame, WHOLE_STAGE, dino->travelled},
                               (Depth){3, 2, 0, max(0, shake)}, ROCK_SPACING);
    for (; spot_may_show(spot); spot = spot_after(spot)) {
        uint32_t luck = random_at(wrap(spot.number, LOOP / ROCK_SPACING), 3);
        const Sprite *rock =
            animation_frame(dino->art->rocks, luck % 16 == 0 ? 3 : (int)(luck % 3));
        sprite_draw_styled(frame, rock, spot.x + PIXELS((int)(luck / 16 % 32)),
                           STAGE_HEIGHT - PIXELS(rock->height), (SpriteStyle){.palette = palette});
    }
}
