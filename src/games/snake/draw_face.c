// A snake's face, which watches the apple, gapes at food, blinks, and tastes the air.
#include <stdlib.h>

#include "canvas/stars.h"
#include "games/snake/snake.h"

enum {
    GAPE_TILES = 2,
    BLINK_PERIOD = 200,
    BLINK_TICKS = 7,
    TONGUE_PERIOD = 130,
    TONGUE_TICKS = 10, // out, and as many back
    PUPIL_ROAM = DOT / 2,
};

static bool food_is_near(const SnakeGame *game, const Snake *snake)
{
    const Field *field = &game->field;
    int tile = head_tile(snake);
    for (int i = 0; i < GAPE_TILES; i++) {
        tile = field->level->next[tile][heading_of(snake)];
        if (tile != NO_TILE && (tile == field->apple || tile == field->bonus))
            return true;
    }
    return segment_at(snake, 0).meal != MEAL_NONE && game->progress < STRIDE * 3 / 4;
}

static Face choose_face(const SnakeGame *game, const Snake *snake)
{
    if (snake->crashed)
        return FACE_DAZED;
    if (game->phase == PHASE_MOVING && food_is_near(game, snake))
        return FACE_GAPING;
    bool blinking = game->effects.clock % BLINK_PERIOD >= BLINK_PERIOD - BLINK_TICKS;
    return blinking ? FACE_BLINKING : FACE_AWAKE;
}

// The eyes show a queued turn at once. Otherwise they follow the apple.
static Point gaze_of(const SnakeGame *game, const Snake *snake, Point from)
{
    if (snake->crashed || game->field.apple == NO_TILE)
        return (Point){0};
    if (snake->steering.count > 0)
        return point_towards((Point){0}, next_heading_of(snake), PUPIL_ROAM);
    Point apple = tile_middle(game->field.apple);
    return (Point){clamp((apple.x - from.x) / 32, -PUPIL_ROAM, PUPIL_ROAM),
                   clamp((apple.y - from.y) / 32, -PUPIL_ROAM, PUPIL_ROAM)};
}

static void draw_pupils(Pose pose, Point gaze, Glyph glyph, Colour colour, Frame *frame)
{
    Point brow = point_towards(pose.middle, pose.facing, -DOT / 2);
    for (int side = -1; side <= 1; side += 2) {
        Point eye = point_towards(brow, turned(pose.facing, side), DOT * 5 / 2);
        frame_glyph_around(frame, (Point){eye.x + gaze.x, eye.y + gaze.y}, glyph, colour);
    }
}

static void draw_tongue(const SnakeGame *game, Pose pose, const Palette *palette, Frame *frame)
{
    int from_peak = abs((int)(game->effects.clock % TONGUE_PERIOD) - TONGUE_PERIOD / 2);
    if (from_peak >= TONGUE_TICKS)
        return;
    int reach = ease_out(3 * DOT, 7 * DOT, TONGUE_TICKS - from_peak, TONGUE_TICKS);
    pose.middle = point_towards(pose.middle, pose.facing, reach);
    snake_stamp_draw(frame, &game->content->tongue, pose, palette);
}

void snake_draw_face(const SnakeGame *game, const Snake *snake, Pose pose, const Palette *palette,
                     Frame *frame)
{
    Face face = choose_face(game, snake);
    if (face == FACE_AWAKE)
        draw_tongue(game, pose, palette, frame);
    snake_stamp_draw(frame, &game->content->faces[face], pose, palette);
    if (face != FACE_BLINKING)
        draw_pupils(pose, gaze_of(game, snake, pose.middle), face == FACE_DAZED ? U'×' : U'•',
                    palette->of['K'], frame);
    if (face == FACE_DAZED)
        draw_dizzy_stars(frame, point_towards(pose.middle, NORTH, TILE), PIXELS(3),
                         game->effects.clock);
}
