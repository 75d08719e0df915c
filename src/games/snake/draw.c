// The field, from the ground up: scenery, food, snakes, portals and effects.
#include "canvas/shake.h"
#include "canvas/shapes.h"
#include "games/snake/snake.h"

enum {
    SHAKE_TICKS = 14,
    SPROUT_TICKS = 16,
    HOP_PERIOD = 96,
    HOP_TICKS = 16,
    FADE_TICKS = 14,
    PORTAL_FRAME_TICKS = 8,
    RIPE_STEPS = 20, // a bonus fruit with fewer left begins to shrink
    TIMER_PIPS = 10,
};

static void draw_fruit(const Sprite *sprite, int tile, int dot, const Palette *palette,
                       Frame *frame)
{
    Point middle = tile_middle(tile);
    sprite_draw_posed(frame, sprite, (Pose){middle, dot, snake_upright(frame)}, palette);
}

static const Sprite *bonus_sprite(const SnakeGame *game)
{
    return animation_frame(game->content->fruits, game->stage);
}

// It springs up a little too large, and afterwards hops now and then to catch the eye.
static void draw_apple(const SnakeGame *game, const Palette *palette, Frame *frame)
{
    int age = game->effects.apple_age, beat = (int)(game->effects.clock % HOP_PERIOD);
    int dot = age < SPROUT_TICKS / 2
                  ? ease_out(DOT / 4, DOT * 3 / 2, age, SPROUT_TICKS / 2)
                  : lerp(DOT * 3 / 2, DOT, age - SPROUT_TICKS / 2, SPROUT_TICKS / 2);
    int lift = beat < HOP_TICKS ? sine(beat * FULL_TURN / 2 / HOP_TICKS) * (DOT - 1) / SINE_ONE : 0;
    const Field *field = &game->field;
    Point to = tile_middle(field->apple),
          from = field->last_apple == NO_TILE ? to : tile_middle(field->last_apple);
    Point gliding = {lerp(from.x, to.x, game->progress, STRIDE),
                     lerp(from.y, to.y, game->progress, STRIDE)};
    Pose pose = {point_towards(gliding, turned(snake_upright(frame), -1), lift), dot,
                 snake_upright(frame)};
    if (field->level->apples_flee)
        sprite_draw_posed(frame,
                          animation_frame(game->content->wings, (int)(game->effects.clock / 6 % 2)),
                          pose, palette);
    sprite_draw_posed(frame, game->content->apple, pose, palette);
}

// A ring of pips counts its time down.
static void draw_bonus(const SnakeGame *game, const Palette *palette, Frame *frame)
{
    const Field *field = &game->field;
    Point middle = tile_middle(field->bonus);
    for (int pip = 0; pip * BONUS_STEPS < field->bonus_left * TIMER_PIPS; pip++) {
        int angle = pip * FULL_TURN / TIMER_PIPS;
        frame_rect(frame,
                   (Rect){middle.x + sine(angle) * 7 / 4 - DOT / 2,
                          middle.y - cosine(angle) * 7 / 4 - DOT / 2, DOT, DOT},
                   RGB(0xffe890));
    }
    draw_fruit(bonus_sprite(game), field->bonus,
               lerp(DOT * 3 / 4, SNUG_DOT, field->bonus_left, RIPE_STEPS), palette, frame);
}

static void draw_food(const SnakeGame *game, const Palette *palette, Frame *frame)
{
    const Field *field = &game->field;
    if (field->apple != NO_TILE && game->phase != PHASE_CLEARED)
        draw_apple(game, palette, frame);
    if (field->bonus != NO_TILE)
        draw_bonus(game, palette, frame);
    // What has just been eaten stays until the head has glided over it.
    for (int seat = 0; seat < field->snake_count; seat++) {
        Segment head = segment_at(&field->snakes[seat], 0);
        if (head.meal != MEAL_NONE)
            draw_fruit(head.meal == MEAL_APPLE ? game->content->apple : bonus_sprite(game),
                       head.tile, lerp(DOT, DOT / 2, game->seats[seat].progress, STRIDE), palette,
                       frame);
    }
}

// Twins share a colour and a letter.
static void draw_portals(const SnakeGame *game, const Palette *skin, Point shake, Frame *frame)
{
    const Sprite *ring =
        animation_frame(game->content->portal, (int)(game->effects.clock / PORTAL_FRAME_TICKS));
    Palette palette = *skin;
    snake_enter_lettering(frame, shake);
    for (int pair = 0; pair < MAX_PORTAL_PAIRS; pair++) {
        const int *ends = game->field.level->portals[pair];
        palette.of['P'] = skin->of['1' + pair];
        for (int end = 0; end < 2 && ends[end] != NO_TILE; end++) {
            Point middle = snake_lettering_place(frame, tile_middle(ends[end]));
            sprite_draw_posed(frame, ring, (Pose){middle, SNUG_DOT, EAST}, &palette);
            frame_glyph_around(frame, middle, (Glyph)('A' + pair), palette.of['P']);
        }
    }
}

static void draw_effects(const SnakeGame *game, Point shake, Frame *frame)
{
    snake_enter_board(frame);
    frame_layer(frame, LAYER_ACTORS, shake.x, shake.y);
    particles_draw(&game->effects.particles, frame);
    snake_enter_lettering(frame, shake);
    Popups popups = game->effects.popups;
    for (int i = 0; i < MAX_POPUPS; i++)
        popups.items[i].at = snake_lettering_place(frame, popups.items[i].at);
    popups_draw(&popups,
                frame_is_tall(frame) ? frame_stage(frame) : grid_rect(0, 1, STAGE_COLS, GRID_ROWS),
                frame);
}

// One stage goes down into the dark, and the next comes up out of it.
static int darkness(const SnakeGame *game)
{
    if (game->phase == PHASE_READY)
        return game->effects.clock > READY_TICKS ? FADE_TICKS - game->phase_ticks : 0;
    if (game->phase == PHASE_MOVING || game->ended)
        return 0;
    int length = game->phase == PHASE_CRASHED ? CRASH_TICKS : CLEAR_TICKS;
    return game->phase_ticks + FADE_TICKS - length;
}

static void draw_in_pixels(const SnakeGame *game, const GameView *view, Point shake, Frame *frame)
{
    const Palette *palette = skin_of(game, view, 0);
    snake_enter_board(frame);
    snake_scenery_draw(&game->scenery, shake, frame);
    frame_layer(frame, LAYER_ACTORS, shake.x, shake.y);
    snake_draw_features(game, view, frame);
    draw_food(game, palette, frame);
    for (int seat = 0; seat < game->field.snake_count; seat++)
        snake_draw_body(game, seat, view, shake, frame);
    draw_portals(game, palette, shake, frame);
}

void snake_draw(const void *state, const GameView *view, Frame *frame)
{
    const SnakeGame *game = state;
    int shaking = game->phase == PHASE_CRASHED && !view->calm ? SHAKE_TICKS - game->phase_ticks : 0;
    Point shake = {shake_offset(shaking, 0), shake_offset(shaking, 1)};
    if (frame_is_tall(frame))
        frame_rect(frame, TALL_STAGE, theme->night);
    (view->in_characters ? snake_draw_in_characters : draw_in_pixels)(game, view, shake, frame);
    draw_effects(game, shake, frame);
    snake_leave_board(frame);
    snake_draw_notice(game, view, frame);
    if (darkness(game) > 0)
        frame_fade(frame, BLACK, darkness(game), FADE_TICKS);
    snake_draw_status(game, view, frame);
}
