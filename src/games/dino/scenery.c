// The desert of the arcade mode, in layers that slide at their own speeds.
#include "canvas/shapes.h"
#include "canvas/stars.h"
#include "games/dino/dino.h"

enum {
    STARS = 46,
    CLOUD_SPACING = PIXELS(46),
    ROCK_SPACING = PIXELS(56),
    LOOP = PIXELS(512) * 161
};

// Opens a layer that moves at a fraction of the ground's speed. Returns how far it has gone.
static int slide(const Dino *dino, int part, int whole, int y, Frame *frame)
{
    int offset = (int)(dino->travelled * part / whole % LOOP);
    frame_layer(frame, LAYER_SCENERY, -offset, y);
    return offset;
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
    draw_gradient(frame, (Rect){0, 0, STAGE_WIDTH, GROUND_Y - ROWS(1)}, palette->of['z'],
                  palette->of['h'], 18);
    draw_stars(dino, palette, frame);
    draw_sun_and_moon(dino, palette, frame);

    slide(dino, 1, 40, 0, frame);
    sprite_draw_looped(frame, &art->range, GROUND_Y - PIXELS(art->range.height), style);

    int first = slide(dino, 1, 16, 0, frame) / CLOUD_SPACING;
    for (int slot = first - 1; slot <= first + STAGE_WIDTH / CLOUD_SPACING + 1; slot++) {
        uint32_t luck = random_at(wrap(slot, LOOP / CLOUD_SPACING), 2);
        if (luck % 4 != 0)
            sprite_draw_styled(frame, animation_frame(art->clouds, (int)(luck / 4 % 3)),
                               slot * CLOUD_SPACING + PIXELS((int)(luck / 16 % 16)),
                               ROWS(2 + (int)(luck / 256 % 6)), style);
    }
    slide(dino, 1, 9, 0, frame);
    sprite_draw_looped(frame, &art->mesas, GROUND_Y - PIXELS(art->mesas.height), style);
    slide(dino, 1, 3, 0, frame);
    sprite_draw_looped(frame, &art->dunes, GROUND_Y - PIXELS(art->dunes.height), style);
}

void dino_draw_ground(const Dino *dino, const Palette *palette, int shake, Frame *frame)
{
    frame_layer(frame, LAYER_SCENERY, 0, 0);
    draw_gradient(frame, (Rect){0, GROUND_Y, STAGE_WIDTH, STAGE_HEIGHT - GROUND_Y},
                  palette->of['s'], palette->of['r'], 5);
    frame_rect(frame, (Rect){0, GROUND_Y, STAGE_WIDTH, PIXELS(1)}, palette->of['g']);
    dino_draw_dirt(dino, 20, palette->of['p'], frame);

    int first = slide(dino, 3, 2, max(0, shake), frame) / ROCK_SPACING;
    for (int slot = first - 1; slot <= first + STAGE_WIDTH / ROCK_SPACING + 1; slot++) {
        uint32_t luck = random_at(wrap(slot, LOOP / ROCK_SPACING), 3);
        const Sprite *rock =
            animation_frame(dino->art->rocks, luck % 16 == 0 ? 3 : (int)(luck % 3));
        sprite_draw_styled(frame, rock, slot * ROCK_SPACING + PIXELS((int)(luck / 16 % 32)),
                           STAGE_HEIGHT - PIXELS(rock->height), (SpriteStyle){.palette = palette});
    }
}
