// What both modes draw alike.
#include "games/dino/dino.h"
#include "ui/label.h"

void dino_draw_obstacles(const Dino *dino, const Palette *palette, Frame *frame)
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

void dino_draw_scores(const Dino *dino, const GameView *view, Colour colour, Frame *frame)
{
    uint32_t best = view_best(view, dino->score);
    frame_layer(frame, LAYER_ACTORS, 0, 0);
    label_right(frame, STAGE_COLS - 2, 1, colour, "BEST %05u   SCORE %05u", best, dino->score);
}
