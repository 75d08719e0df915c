// The classic mode: characters on black, as a console shows them.
#include "games/dino/dino.h"

enum { GROUND_ROW = GROUND_Y / ROWS(1), EYE_COL = 8, CLOUD_SPACING = COLS(34) };

static void draw_sky(const Dino *dino, Frame *frame)
{
    sprite_draw(frame, dino->art->text_sun, COLS(66), ROWS(3));
    int64_t drift = dino->travelled / 12;
    frame_layer(frame, LAYER_SCENERY, -(int)(drift % CLOUD_SPACING), 0);
    for (int slot = 0; slot <= STAGE_WIDTH / CLOUD_SPACING + 1; slot++) {
        uint32_t luck = random_at((int)(drift / CLOUD_SPACING % (1 << 30)) + slot, 4);
        sprite_draw(frame, animation_frame(dino->art->text_clouds, (int)(luck % 2)),
                    slot * CLOUD_SPACING + COLS((int)(luck / 2 % 16)),
                    ROWS(7 + (int)(luck / 32 % 4)));
    }
}

void dino_draw_classic(const Dino *dino, const GameView *view, Frame *frame)
{
    const Course *course = &dino->course;
    const Palette *palette = dino->art->console;
    draw_sky(dino, frame);
    dino_draw_dirt(dino, GROUND_ROW + 1, palette->of['p'], frame);

    frame_layer(frame, LAYER_ACTORS, 0, 0);
    for (int col = 0; col < STAGE_COLS; col++)
        frame_glyph(frame, COLS(col), GROUND_Y, U'▔', palette->of['g'], NO_COLOUR);
    dino_draw_obstacles(dino, palette, frame);

    const Sprite *runner = course->stride == 0 ? course->shapes->jump : runner_sprite(course);
    int top = GROUND_Y - course->height - PIXELS(runner->height);
    sprite_draw(frame, runner, RUNNER_X, top);
    frame_glyph(frame, RUNNER_X + COLS(EYE_COL), top, course->crashed ? 'x' : U'•', BLACK,
                palette->of['G']);
    dino_draw_scores(dino, view, palette->of['i'], frame);
}
