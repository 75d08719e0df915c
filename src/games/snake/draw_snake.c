// Draws a snake as a tube, in coats of paint from its shadow to its highlight. A straight run is
// one rectangle a coat, and markings stay with their tiles, so only the two ends ever change.
//
// A place on a snake is its distance back from the middle of the head's tile.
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
    return segment_at(snake, 0).meal != MEAL_NONE &&
           game->seats[snake - field->snakes].progress < STRIDE * 3 / 4;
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
    sprite_draw_posed(frame, game->content->tongue, pose, palette);
}

// It watches the apple, gapes at food, blinks, and tastes the air.
static void draw_face(const SnakeGame *game, const Snake *snake, Pose pose, const Palette *palette,
                      Frame *frame)
{
    Face face = choose_face(game, snake);
    if (face == FACE_AWAKE)
        draw_tongue(game, pose, palette, frame);
    sprite_draw_posed(frame, animation_frame(game->content->faces, (int)face), pose, palette);
    if (face != FACE_BLINKING)
        draw_pupils(pose, gaze_of(game, snake, pose.middle), face == FACE_DAZED ? U'×' : U'•',
                    palette->of['K'], frame);
    if (face == FACE_DAZED)
        draw_dizzy_stars(frame, point_towards(pose.middle, NORTH, TILE), PIXELS(3),
                         game->effects.clock);
}

enum {
    OUTER_RADIUS = TILE * 7 / 16,
    TAPERS = 5,
    TAPER_LENGTH = TILE / 2,
    TAPER_STEP = 28,
    BULGE_SWELL = 84,
    HEAD_SWELL = 68,
    LUNGE_TICKS = 14,
    DRIFT = 4, // of the markings' colour, as an angle a segment
};

typedef struct {
    LayerRole role;
    int radius, shift; // it is shifted down and right
    char ink;
    bool bulges;
} Coat;

// A terminal shows the highlight and the belly as the two halves of a row, which keeps coils apart.
static const Coat coats[] = {
    {LAYER_SCENERY, 208, 56, 'S', false}, {LAYER_SCENERY, OUTER_RADIUS, 0, 'O', true},
    {LAYER_ACTORS, 192, 0, 'D', true},    {LAYER_ACTORS, 124, -63, 'B', true},
    {LAYER_ACTORS, 44, -96, 'L', false},
};

typedef struct {
    const Snake *snake;
    Frame *frame;
    const Palette *fresh, *waved; // before and after the wave of a crash or a win
    int head, wave, tail;         // places
    Pose head_pose;
} Figure;

// One coat, as it goes on one part of the snake.
typedef struct {
    int radius, shift;
    Colour colour;
} Brush;

static const Palette *palette_at(const Figure *figure, int place)
{
    return place < figure->wave ? figure->waved : figure->fresh;
}

static Brush brush_for(const Figure *figure, const Coat *coat, int place, int swell)
{
    int size = OUTER_RADIUS + swell;
    // Broad coats keep their margins, and the thin highlight keeps its proportion.
    int radius =
        coat->radius > OUTER_RADIUS / 2 ? coat->radius + swell : coat->radius * size / OUTER_RADIUS;
    return (Brush){radius, coat->shift * size / OUTER_RADIUS,
                   palette_at(figure, place)->of[(int)coat->ink]};
}

// It stops short of a full radius at both ends, which rounds off the outside of a bend.
static void paint_line(Frame *frame, Point a, Point b, bool upright, Brush brush)
{
    int reach_x = upright ? brush.radius : brush.radius / 2;
    int reach_y = upright ? brush.radius / 2 : brush.radius;
    frame_rect(frame,
               (Rect){min(a.x, b.x) - reach_x + brush.shift, min(a.y, b.y) - reach_y + brush.shift,
                      abs(a.x - b.x) + 2 * reach_x, abs(a.y - b.y) + 2 * reach_y},
               brush.colour);
}

static void paint_ball(Frame *frame, Point middle, Brush brush)
{
    int half = brush.radius * 13 / 16;
    paint_line(frame, middle, middle, false, brush);
    paint_line(frame, middle, middle, true, brush);
    frame_rect(
        frame,
        (Rect){middle.x - half + brush.shift, middle.y - half + brush.shift, 2 * half, 2 * half},
        brush.colour);
}

// Where a place is, measured in a straight line from the segment at `index`.
static Point point_from(const Snake *snake, int index, Direction heading, int place)
{
    return point_towards(tile_middle(segment_at(snake, index).tile), heading, index * TILE - place);
}

static void paint_stretch(const Figure *figure, int from, int to, Brush brush)
{
    const Snake *snake = figure->snake;
    while (from < to) {
        int first = from / TILE, last = first + 1;
        Direction heading = segment_at(snake, first).heading;
        bool jump = is_jump(snake, first), upright = direction_x(heading) == 0;
        while (!jump && last * TILE < to && segment_at(snake, last).heading == heading &&
               !is_jump(snake, last))
            last++;
        int end = min(to, last * TILE);
        // A jump shows twice: coming out of one portal, and going into the other.
        for (int index = first; index <= first + jump; index++)
            paint_line(figure->frame, point_from(snake, index, heading, from),
                       point_from(snake, index, heading, end), upright, brush);
        from = end;
    }
}

static int taper_start(const Figure *figure)
{
    return figure->tail - TAPERS * TAPER_LENGTH + TILE / 2;
}

// A bulge swells as the head leaves it, and shrinks as the tail comes.
static int bulge_at(const Figure *figure, int index)
{
    if (segment_at(figure->snake, index).meal == MEAL_NONE)
        return 0;
    int place = index * TILE;
    return lerp(0, BULGE_SWELL, min(place - figure->head, taper_start(figure) + TILE - place),
                TILE);
}

static void paint_coat(const Figure *figure, const Coat *coat)
{
    const Snake *snake = figure->snake;
    int taper = taper_start(figure), wave = clamp(figure->wave, figure->head, taper);
    for (int i = TAPERS - 1; i >= 0; i--) {
        int from = taper + i * TAPER_LENGTH;
        paint_stretch(figure, min(from, figure->tail - 1), min(from + TAPER_LENGTH, figure->tail),
                      brush_for(figure, coat, from, -(i + 1) * TAPER_STEP));
    }
    paint_stretch(figure, wave, taper, brush_for(figure, coat, wave, 0));
    paint_stretch(figure, figure->head, wave, brush_for(figure, coat, figure->head, 0));
    for (int i = 0; i < snake->length && coat->bulges; i++) {
        int swell = bulge_at(figure, i);
        if (swell > 0)
            paint_ball(figure->frame, tile_middle(segment_at(snake, i).tile),
                       brush_for(figure, coat, i * TILE, swell));
    }
}

// Every other segment has one, in a colour that drifts along the snake. A meal shows through.
static void draw_markings(const Figure *figure, Glyph glyph)
{
    const Snake *snake = figure->snake;
    for (int i = 1; i * TILE < taper_start(figure) + TILE / 2; i++) {
        Segment segment = segment_at(snake, i);
        Point middle = point_towards(tile_middle(segment.tile), NORTH, DOT / 2);
        const Colour *inks = palette_at(figure, i * TILE)->of;
        int angle = (int)((snake->head - (unsigned)i) * DRIFT % FULL_TURN);
        if (segment.meal != MEAL_NONE)
            frame_glyph_around(figure->frame, middle, U'●', inks['L']);
        else if (angle / DRIFT % 2 == 0)
            frame_glyph_around(
                figure->frame, middle, glyph,
                colour_mix(inks['M'], inks['E'], SINE_ONE - cosine(angle), 2 * SINE_ONE));
    }
}

// A crash lunges at what it hit, and bounces back.
static Pose pose_head(const SnakeGame *game, const Snake *snake, int place)
{
    Point middle = point_from(snake, 0, heading_of(snake), place);
    if (!snake->crashed)
        return (Pose){middle, SNUG_DOT, heading_of(snake)};
    int lunge = ease_out(TILE / 2, 0, game->phase_ticks, LUNGE_TICKS);
    Direction facing = next_heading_of(snake);
    return (Pose){point_towards(middle, facing, lunge), SNUG_DOT, facing};
}

void snake_draw_body(const SnakeGame *game, int seat, const GameView *view, Point shake,
                     Frame *frame)
{
    const Snake *snake = &game->field.snakes[seat];
    int lag = TILE - game->seats[seat].progress * TILE / STRIDE;
    Figure figure = {
        .snake = snake,
        .frame = frame,
        .fresh = skin_of(game, view, seat),
        .waved = snake->crashed ? game->content->crashed_skin : game->content->winning_skin,
        .head = lag,
        .wave = snake_wave_reach(game, snake) * TILE,
        .tail = (snake->length - 1) * TILE + (snake->tail_moved ? lag : 0),
        .head_pose = pose_head(game, snake, lag),
    };

    for (const Coat *coat = coats; coat < coats + COUNT(coats); coat++) {
        frame_layer(frame, coat->role, shake.x, shake.y);
        if (coat->ink == 'O')
            paint_ball(frame, figure.head_pose.middle, brush_for(&figure, coat, 0, HEAD_SWELL));
        paint_coat(&figure, coat);
    }
    draw_markings(&figure, seat == 0 ? U'◆' : U'○');
    const Palette *palette = palette_at(&figure, 0);
    Pose pose = figure.head_pose;
    draw_face(game, snake, pose, palette, frame);
    if (figure.head > 0 && is_jump(snake, 0)) {
        pose.middle = point_from(snake, 1, pose.facing, figure.head);
        draw_face(game, snake, pose, palette, frame);
    }
}
