// The runner, the obstacles and the score, in each mode.
#include "canvas/parallax.h"
#include "canvas/shake.h"
#include "canvas/shapes.h"
#include "canvas/stars.h"
#include "games/dino/dino.h"
#include "ui/notice.h"
#include "ui/status_line.h"

static void draw_obstacles(const Dino *dino, const Palette *palette, Frame *frame)
{
    const Course *course = &dino->course;
    for (const Obstacle *obstacle = course->obstacles;
         obstacle < course->obstacles + course->obstacle_count; obstacle++) {
        for (int i = 0; i < obstacle->count; i++) {
            const Sprite *sprite = obstacle_sprite(course->shapes, obstacle, i);
            int y = GROUND_Y - obstacle_height(obstacle) - PIXELS(sprite->height);
            sprite_draw_styled(frame, sprite, obstacle->x + i * PIXELS(sprite->width), y,
                               (SpriteStyle){.palette = palette});
        }
    }
}

static void draw_scores(const Dino *dino, const GameView *view, Colour colour, Frame *frame)
{
    StatusLine line = {.side = ALIGN_RIGHT};
    status_figure(&line, _("BEST"), colour, FORMAT("%05u", view_best(view, dino->score)));
    status_figure(&line, _("SCORE"), colour, FORMAT("%05u", dino->score));
    status_draw(&line, frame, slot_before(STAGE_COLS - 2, 1, 28), NO_COLOUR);
}

enum { GROUND_ROW = GROUND_Y / ROWS(1), EYE_COL = 8, CLOUD_SPACING = COLS(34) };

static void draw_text_sky(const Dino *dino, Frame *frame)
{
    sprite_draw(frame, dino->art->text_sun, COLS(66), ROWS(3));
    Spot spot = parallax_spots(&(Parallax){frame, WHOLE_STAGE, dino->travelled},
                               (Depth){1, 12, 0, 0}, CLOUD_SPACING);
    for (; spot_may_show(spot); spot = spot_after(spot)) {
        uint32_t luck = random_at(spot.number, 4);
        sprite_draw(frame, animation_frame(dino->art->text_clouds, (int)(luck % 2)),
                    spot.x + COLS((int)(luck / 2 % 16)), ROWS(7 + (int)(luck / 32 % 4)));
    }
}

// Characters on black, as a console shows them.
static void draw_classic(const Dino *dino, const GameView *view, Frame *frame)
{
    const Course *course = &dino->course;
    const Palette *palette = dino->art->console;
    draw_text_sky(dino, frame);
    dino_draw_dirt(dino, GROUND_ROW + 1, palette->of['p'], frame);

    frame_layer(frame, LAYER_ACTORS, 0, 0);
    for (int col = 0; col < STAGE_COLS; col++)
        frame_glyph(frame, COLS(col), GROUND_Y, U'▔', palette->of['g'], NO_COLOUR);
    draw_obstacles(dino, palette, frame);

    const Sprite *runner = course->stride == 0 ? course->shapes->jump : runner_sprite(course);
    int top = GROUND_Y - course->height - PIXELS(runner->height);
    sprite_draw(frame, runner, RUNNER_X, top);
    frame_glyph(frame, RUNNER_X + COLS(EYE_COL), top, course->crashed ? 'x' : U'•', BLACK,
                palette->of['G']);
    draw_scores(dino, view, palette->of['i'], frame);
}

enum { FREEZE_TICKS = 6, TUMBLE_TICKS = 36, SHAKE_TICKS = 20 };

static Palette current_palette(const Dino *dino)
{
    const int half = TWILIGHT_TICKS / 2;
    const DinoArt *art = dino->art;
    return dino->darkness < half ? palette_mix(art->day, art->dusk, dino->darkness, half)
                                 : palette_mix(art->dusk, art->night, dino->darkness - half, half);
}

static void draw_shadow(const Dino *dino, const Palette *palette, Frame *frame)
{
    int width = lerp(14, 6, dino->course.height, PIXELS(36));
    frame_layer(frame, LAYER_SCENERY, 0, 0);
    frame_rect(
        frame,
        (Rect){RUNNER_X + PIXELS(16 - width) / 2, GROUND_Y + PIXELS(1), PIXELS(width), PIXELS(1)},
        palette->of['r']);
}

// It is thrown back, turns over, and lands sitting, with stars round its head.
static void draw_crash(const Dino *dino, SpriteStyle style, Frame *frame)
{
    const Sprite *sprite = dino->art->crashed;
    int ticks = clamp(dino->crash_ticks - FREEZE_TICKS, 0, TUMBLE_TICKS);
    int arc = sine(ticks * FULL_TURN / 2 / TUMBLE_TICKS) * PIXELS(18) / SINE_ONE;
    int x = ease_out(RUNNER_X, PIXELS(1), ticks, TUMBLE_TICKS);
    int y = GROUND_Y - PIXELS(sprite->height) -
            lerp(dino->course.height + PIXELS(3), 0, ticks, TUMBLE_TICKS) - arc;
    style.flip_x = style.flip_y = ticks > TUMBLE_TICKS / 4 && ticks < TUMBLE_TICKS * 3 / 4;
    sprite_draw_styled(frame, sprite, x, y, style);

    if (ticks == TUMBLE_TICKS)
        draw_dizzy_stars(frame, (Point){x + PIXELS(14), y - PIXELS(3)}, PIXELS(8),
                         (unsigned)dino->crash_ticks);
}

static void draw_arcade(const Dino *dino, const GameView *view, Frame *frame)
{
    const Course *course = &dino->course;
    Palette palette = current_palette(dino);
    if (view->colour_blind) // green and sand look alike to many
        for (const char *ink = "CLE"; *ink; ink++)
            palette.of[(int)*ink] =
                colour_mix(palette.of[(int)*ink],
                           dino->darkness > TWILIGHT_TICKS / 2 ? WHITE : RGB(0x001060), 2, 3);
    SpriteStyle style = {.palette = &palette};
    int shaking = course->crashed && !view->calm ? SHAKE_TICKS - dino->crash_ticks : 0;

    dino_draw_backdrop(dino, &palette, frame);
    dino_draw_ground(dino, &palette, shake_offset(shaking, 1), frame);
    if (!course->crashed)
        draw_shadow(dino, &palette, frame);
    else if (!view->calm)
        frame_fade(frame, WHITE, FREEZE_TICKS - dino->crash_ticks, 2 * FREEZE_TICKS);

    frame_layer(frame, LAYER_ACTORS, shake_offset(shaking, 0), shake_offset(shaking, 1));
    draw_obstacles(dino, &palette, frame);
    particles_draw(&dino->particles, frame);
    const Sprite *runner = runner_sprite(course);
    if (course->crashed)
        draw_crash(dino, style, frame);
    else
        sprite_draw_styled(frame, runner, RUNNER_X,
                           GROUND_Y - course->height - PIXELS(runner->height), style);

    draw_scores(dino, view, WHITE, frame);
    if (!course->crashed)
        notice_draw(frame, view->banner,
                    (Notice){0, notice_ticks(dino->chime_left, CHIME_TICKS), theme->gold,
                             .open = true,
                             .headline = FORMAT("%u", dino->score / CHIME_POINTS * CHIME_POINTS)});
}

void dino_draw(const void *state, const GameView *view, Frame *frame)
{
    const Dino *dino = state;
    (dino->course.classic ? draw_classic : draw_arcade)(dino, view, frame);
}
