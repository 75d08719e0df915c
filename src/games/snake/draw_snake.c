// Draws a snake as a tube, in coats of paint from its shadow to its highlight. A straight run is
// one rectangle a coat, and markings stay with their tiles, so only the two ends ever change.
//
// A place on a snake is its distance back from the middle of the head's tile.
#include <stdlib.h>

#include "games/snake/snake.h"

enum {
    TAPERS = 5,
    TAPER_LENGTH = TILE / 2,
    TAPER_STEP = 28,
    BULGE_SWELL = 84,
    HEAD_SWELL = 68,
    LUNGE_TICKS = 14,
    BLINK_PERIOD = 200,
    TONGUE_PERIOD = 130,
    DIZZY_STARS = 3,
};

typedef struct {
    LayerRole role;
    int radius, shift; // it is shifted down and right
    char ink;
} Coat;

// A terminal shows the highlight and the belly as the two halves of a row, which keeps coils apart.
static const Coat coats[] = {
    {LAYER_SCENERY, 208, 56, 'S'}, {LAYER_SCENERY, 224, 0, 'O'}, {LAYER_ACTORS, 192, 0, 'D'},
    {LAYER_ACTORS, 152, -40, 'B'}, {LAYER_ACTORS, 44, -96, 'L'},
};

typedef struct {
    const SnakeGame *game;
    const Snake *snake;
    Frame *frame;
    const Palette *fresh, *waved; // behind the wave of a crash or a win, and ahead of it
    int head, wave, tail;         // places
    Point face;                   // the middle of the head
    Direction facing;
} Figure;

// One coat, as it goes on one part of the snake.
typedef struct {
    int radius, shift;
    Colour colour;
} Brush;

static Brush brush_for(const Figure *figure, const Coat *coat, int place, int swell)
{
    const Palette *palette = place < figure->wave ? figure->waved : figure->fresh;
    int whole = coats[1].radius, size = whole + swell;
    int radius = coat->radius > whole / 2 ? coat->radius + swell : coat->radius * size / whole;
    return (Brush){radius, coat->shift * size / whole, palette->of[(int)coat->ink]};
}

// It stops short of a full radius at both ends, which rounds off the outside of a bend.
static void paint_line(Frame *frame, Point a, Point b, bool upright, Brush brush)
{
    int reach_x = upright ? brush.radius : brush.radius * 9 / 16;
    int reach_y = upright ? brush.radius * 9 / 16 : brush.radius;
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

// Whether the head came to this segment through a portal.
static bool is_jump(const Snake *snake, int index)
{
    Segment segment = segment_at(snake, index);
    return tile_beside(segment_at(snake, index + 1).tile, segment.heading) != segment.tile;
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
    for (int i = 0; i < snake->length && coat->ink != 'S'; i++) {
        int swell = bulge_at(figure, i);
        if (swell > 0)
            paint_ball(figure->frame, tile_middle(segment_at(snake, i).tile),
                       brush_for(figure, coat, i * TILE, swell));
    }
}

static void draw_markings(const Figure *figure, Glyph glyph)
{
    const Snake *snake = figure->snake;
    for (int i = 1 + (int)((snake->head + 1) % 2); i * TILE < taper_start(figure) + TILE; i += 2) {
        Point middle = tile_middle(segment_at(snake, i).tile);
        const Palette *palette = i * TILE < figure->wave ? figure->waved : figure->fresh;
        frame_glyph(figure->frame, middle.x - COLS(1) / 2, middle.y - ROWS(1) / 2 - DOT / 2, glyph,
                    palette->of['M'], NO_COLOUR);
    }
}

static Face choose_face(const Figure *figure)
{
    const Field *field = &figure->game->field;
    if (figure->snake->crashed)
        return FACE_DAZED;
    for (int i = 0, tile = head_tile(figure->snake); i < 3 && tile != NO_TILE; i++) {
        bool biting = segment_at(figure->snake, 0).meal != MEAL_NONE && figure->head > TILE / 4;
        if (biting || tile == field->apple || tile == field->bonus)
            return FACE_GAPING;
        tile = field->level->next[tile][figure->facing];
    }
    return figure->game->effects.clock % BLINK_PERIOD > BLINK_PERIOD - 8 ? FACE_BLINKING
                                                                         : FACE_AWAKE;
}

// The eyes show a queued turn at once. Otherwise they follow the apple.
static void draw_pupils(const Figure *figure, Point middle, Colour colour)
{
    const int size = DOT * 7 / 4, roam = DOT * 5 / 8;
    Point apple = tile_middle(figure->game->field.apple);
    Point gaze = {clamp((apple.x - middle.x) / 32, -roam, roam),
                  clamp((apple.y - middle.y) / 32, -roam, roam)};
    if (figure->snake->steering.count > 0)
        gaze = point_towards((Point){0}, next_heading_of(figure->snake), roam);
    for (int side = -1; side <= 1; side += 2) {
        Point eye = point_towards(middle, turned(figure->facing, side), DOT * 5 / 2);
        eye = point_towards(eye, figure->facing, -DOT / 2);
        frame_rect(figure->frame,
                   (Rect){eye.x + gaze.x - size / 2, eye.y + gaze.y - size / 2, size, size},
                   colour);
    }
}

static void draw_head(const Figure *figure, Point middle)
{
    const SnakeContent *content = figure->game->content;
    const Palette *palette = figure->wave > 0 ? figure->waved : figure->fresh;
    Face face = choose_face(figure);
    int flick = (int)(figure->game->effects.clock % TONGUE_PERIOD) - TONGUE_PERIOD / 2;
    if (face == FACE_AWAKE && abs(flick) < 10) {
        Point tip =
            point_towards(middle, figure->facing, lerp(7 * DOT, 3 * DOT, abs(flick) - 4, 6));
        snake_stamp_draw(figure->frame, &content->tongue, (Pose){tip, DOT, figure->facing},
                         palette);
    }
    snake_stamp_draw(figure->frame, &content->faces[face], (Pose){middle, DOT, figure->facing},
                     palette);
    if (face == FACE_AWAKE || face == FACE_GAPING)
        draw_pupils(figure, middle, palette->of['K']);
}

static void draw_dizziness(const Figure *figure)
{
    for (int i = 0; i < DIZZY_STARS && figure->game->phase_ticks > LUNGE_TICKS; i++) {
        int angle =
            (int)(figure->game->effects.clock * 4 % FULL_TURN) + i * FULL_TURN / DIZZY_STARS;
        frame_glyph(figure->frame, figure->face.x - COLS(1) / 2 + cosine(angle) * 3 / 2,
                    figure->face.y - TILE - DOT + sine(angle) / 2, sine(angle) > 0 ? U'★' : '*',
                    RGB(0xffe040), NO_COLOUR);
    }
}

static Palette waved_palette(const Palette *fresh, bool crashed)
{
    Palette palette = *fresh;
    for (const char *ink = "DBLM"; *ink; ink++) {
        int slot = (int)*ink;
        palette.of[slot] = crashed ? colour_mix(fresh->of[slot], RGB(0x8c8c94), 3, 4)
                                   : colour_mix(fresh->of[slot], RGB(0xffe060), 1, 2);
    }
    return palette;
}

static Figure pose_figure(const SnakeGame *game, const Snake *snake)
{
    int lag = TILE - game->progress * TILE / STRIDE;
    Figure figure = {
        .game = game,
        .snake = snake,
        .head = lag,
        .wave = snake_wave_reach(game, snake) * TILE,
        .tail = (snake->length - 1) * TILE + (snake->tail_moved ? lag : 0),
        .face = point_from(snake, 0, heading_of(snake), lag),
        .facing = snake->crashed ? next_heading_of(snake) : heading_of(snake),
    };
    if (snake->crashed)
        figure.face = point_towards(figure.face, figure.facing,
                                    ease_out(TILE / 2, DOT, game->phase_ticks, LUNGE_TICKS));
    return figure;
}

void snake_draw_body(const SnakeGame *game, int seat, const GameView *view, Point shake,
                     Frame *frame)
{
    const Snake *snake = &game->field.snakes[seat];
    Palette waved = waved_palette(skin_of(game, view, seat), snake->crashed);
    Figure figure = pose_figure(game, snake);
    figure.frame = frame;
    figure.fresh = skin_of(game, view, seat);
    figure.waved = &waved;

    for (const Coat *coat = coats; coat < coats + COUNT(coats); coat++) {
        frame_layer(frame, coat->role, shake.x, shake.y);
        if (coat->role == LAYER_SCENERY)
            paint_ball(frame, figure.face, brush_for(&figure, coat, 0, HEAD_SWELL));
        paint_coat(&figure, coat);
    }
    draw_markings(&figure, seat == 0 ? U'◆' : U'○');
    draw_head(&figure, figure.face);
    if (figure.head > 0 && is_jump(snake, 0))
        draw_head(&figure, point_from(snake, 1, figure.facing, figure.head));
    if (snake->crashed)
        draw_dizziness(&figure);
}
