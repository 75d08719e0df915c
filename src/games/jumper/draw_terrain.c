// The ground, what grows on it and what fills its pits. Tiles take their look from their
// neighbours, so a level's picture needs only one character for ground.
#include "games/jumper/draw.h"

enum { POOL_DEPTH = PIXELS(5), LANDMARK_EVERY = 7, ALCOVE_EVERY = 5 };

static Kind kind_at(const Drawing *drawing, int col, int row)
{
    return level_tile(drawing->level, col, row).kind;
}

static bool is_ground(const Drawing *drawing, int col, int row)
{
    return kind_at(drawing, col, row) == KIND_GROUND;
}

static bool is_indoors(const Drawing *drawing, int col, int row)
{
    return level_tile(drawing->level, col, row).air == KIND_INDOORS;
}

static const Sprite *pick(Animation choices, int col, int row)
{
    return animation_frame(choices, (int)(random_at(col, row) >> 8));
}

// Whether there is flat ground under `cols` columns, and `rows` of empty air above it.
static bool is_clearing(const Drawing *drawing, int col, int row, int cols, int rows)
{
    for (int i = 0; i < cols * (rows + 1); i++)
        if (kind_at(drawing, col + i % cols, row - i / cols) != (i < cols ? KIND_GROUND : KIND_AIR))
            return false;
    return true;
}

static void draw_growth(const Drawing *drawing, int col, int row)
{
    const SceneryArt *art = drawing->scenery;
    // Muted, so that nothing here is taken for a prize or a danger.
    SpriteStyle style = {
        .palette = drawing->land, .tint = drawing->land->of['e'], .tint_percent = 30};
    Point foot = {(col + 1) * TILE, row * TILE};
    if (wrap(col, LANDMARK_EVERY) == 0 && !is_indoors(drawing, col, row - 1) &&
        is_clearing(drawing, col, row, 2, 3))
        draw_standing(drawing->frame, pick(art->landmark, col, row), foot, style);
    else if (col % 2 && random_at(col, row) % 4 && is_clearing(drawing, col, row, 2, 1))
        draw_standing(drawing->frame, pick(art->plant, col, row), foot, style);
    if (kind_at(drawing, col, row + 1) == KIND_AIR && random_at(col, row) % 3 == 0)
        sprite_draw_styled(drawing->frame, pick(art->hanging, col, row), col * TILE,
                           (row + 1) * TILE, style);
}

static void draw_pool(const Drawing *drawing)
{
    const Colour *inks = drawing->land->of;
    int top = drawing->level->rows * TILE - POOL_DEPTH;
    for (int col = drawing->tiles.x; col < drawing->tiles.x + drawing->tiles.width; col++) {
        if (is_ground(drawing, col, drawing->level->rows - 1))
            continue;
        int y = top + sine(drawing->time * 3 + col * 48) / 3;
        frame_rect(drawing->frame, (Rect){col * TILE, y, TILE, 2 * POOL_DEPTH}, inks['l']);
        frame_rect(drawing->frame, (Rect){col * TILE, y, TILE, PIXELS(1)}, inks['L']);
        frame_glyph(drawing->frame, col * TILE + COLS(1) + sine(drawing->time * 2 + col * 90),
                    y + PIXELS(1), '~', inks['L'], NO_COLOUR);
    }
}

// One rectangle for each run of tiles that pass the test.
static void fill_runs(const Drawing *drawing, bool (*test)(const Drawing *, int, int),
                      Colour colour)
{
    Rect tiles = drawing->tiles;
    int last = tiles.x + tiles.width;
    for (int row = tiles.y; row < tiles.y + tiles.height; row++) {
        for (int start = tiles.x, end = start; start < last; start = ++end) {
            while (end < last && test(drawing, end, row))
                end++;
            frame_rect(drawing->frame, (Rect){start * TILE, row * TILE, (end - start) * TILE, TILE},
                       colour);
        }
    }
}

static void draw_back_wall(const Drawing *drawing)
{
    const Colour *inks = drawing->land->of;
    Rect tiles = drawing->tiles;
    Colour wall = colour_mix(inks['d'], inks['q'], 1, 2);
    SpriteStyle dim = {.palette = drawing->land, .tint = wall, .tint_percent = 35};
    SpriteStyle joints = {.palette = drawing->land, .tint = inks['d'], .tint_percent = 100};
    fill_runs(drawing, is_indoors, wall);
    for (int row = tiles.y; row <= tiles.y + tiles.height; row++) {
        for (int col = tiles.x; col < tiles.x + tiles.width; col++) {
            if (!is_indoors(drawing, col, row))
                continue;
            if ((col + row) % 2)
                sprite_draw_styled(drawing->frame, pick(drawing->scenery->depths, col, row),
                                   col * TILE, row * TILE, joints);
            if (col % ALCOVE_EVERY == 0 && is_indoors(drawing, col, row - 1) &&
                is_ground(drawing, col, row - 3) && !is_ground(drawing, col, row - 2))
                draw_standing(drawing->frame, drawing->scenery->alcove.frames, tile_foot(col, row),
                              dim);
        }
    }
}

void jumper_draw_plants(const Drawing *drawing)
{
    Rect tiles = drawing->tiles;
    open_world(drawing, LAYER_SCENERY);
    draw_back_wall(drawing);
    // Trees reach in from beyond the edges.
    for (int row = tiles.y - 1; row < tiles.y + tiles.height + 2; row++)
        for (int col = tiles.x - 2; col <= tiles.x + tiles.width; col++)
            if (is_ground(drawing, col, row))
                draw_growth(drawing, col, row);
}

static void draw_faces(const Drawing *drawing, int col, int row)
{
    const SceneryArt *art = drawing->scenery;
    Frame *frame = drawing->frame;
    SpriteStyle style = {.palette = drawing->land},
                flipped = {.palette = drawing->land, .flip_x = true};
    int x = col * TILE, y = row * TILE;
    bool top = !is_ground(drawing, col, row - 1), under = !is_ground(drawing, col, row + 1);
    // A wall's face runs on for a tile, to meet the floor at its foot.
    bool left =
        !is_ground(drawing, col - 1, row) || (!top && !is_ground(drawing, col - 1, row - 1));
    bool right =
        !is_ground(drawing, col + 1, row) || (!top && !is_ground(drawing, col + 1, row - 1));

    if (!top && !under && !left && !right)
        sprite_draw_styled(frame, pick(art->depths, col, row), x, y, style);
    if (top)
        sprite_draw_styled(frame, pick(art->top, col, row), x, y, style);
    if (under)
        sprite_draw_styled(frame, pick(art->under, col, row), x, y + PIXELS(5), style);
    if (left)
        sprite_draw_styled(frame, pick(top ? art->corner : art->side, col, row), x - PIXELS(top), y,
                           style);
    if (right)
        sprite_draw_styled(frame, pick(top ? art->corner : art->side, col, row),
                           x + TILE / 2 + PIXELS(top), y, flipped);
}

void jumper_draw_terrain(const Drawing *drawing)
{
    Rect tiles = drawing->tiles;
    open_world(drawing, LAYER_SCENERY);
    draw_pool(drawing);
    fill_runs(drawing, is_ground, drawing->land->of['d']);
    for (int row = tiles.y; row < tiles.y + tiles.height; row++)
        for (int col = tiles.x; col < tiles.x + tiles.width; col++)
            if (is_ground(drawing, col, row))
                draw_faces(drawing, col, row);
}

void jumper_draw_dark(const Drawing *drawing, int edge, Colour dark)
{
    int first = floor_div(drawing->camera.y, ROWS(1)), left = drawing->camera.x - PIXELS(2);
    for (int row = first; row <= first + STAGE_ROWS; row++) {
        int x = edge - COLS(2) + sine(drawing->time * 2 + row * 37);
        frame_rect(drawing->frame, (Rect){left, ROWS(row), x - left, ROWS(1)}, dark);
        for (int i = 0; i < 3; i++)
            frame_glyph(drawing->frame, x + COLS(i), ROWS(row), U"▓▒░"[i], dark, NO_COLOUR);
    }
}

// Where return is limited, darkness has closed in behind the hero, and eyes look out of it.
static void draw_watchers(const Drawing *drawing, int limit)
{
    jumper_draw_dark(drawing, limit, RGB(0x06040e));
    int first = floor_div(drawing->camera.y, ROWS(1));
    for (int row = first; row <= first + STAGE_ROWS; row++) {
        bool watching = row % 4 == 0 && wrap(drawing->time + row * 53, 200) > 12;
        for (int i = 0; i < 2 && watching; i++)
            frame_glyph(drawing->frame, limit - COLS(5 + i + (int)(random_at(row, 0) % 4)),
                        ROWS(row), U'•', INK_GOLD, NO_COLOUR);
    }
}

// It rolls in as the screen sets off, and sparks crawl down it.
static void draw_storm(const Drawing *drawing)
{
    const int puff = PIXELS(12);
    int edge = min(drawing->play->camera.at.x - 2 * TILE, 0) + STORM_WIDTH;
    frame_layer(drawing->frame, LAYER_SCENERY, 0, 0);
    for (int i = 0; i <= STAGE_HEIGHT / puff; i++) {
        int x = edge - PIXELS(7) + sine(drawing->time * 2 + i * 90);
        draw_disc(drawing->frame, x, i * puff, 10, RGB(0x6860a0));
        draw_disc(drawing->frame, x - PIXELS(2), i * puff + PIXELS(1), 10, RGB(0x282048));
    }
    for (int i = 0; i < 9; i++) {
        int row = (drawing->time / 4 + i / 3 * 8 + i % 3) % STAGE_ROWS;
        frame_glyph(drawing->frame, edge - COLS(2), ROWS(row), U"╲╱"[row % 2], INK_GOLD, NO_COLOUR);
    }
}

void jumper_draw_limit(const Drawing *drawing)
{
    int limit = drawing->play->camera.limit;
    open_world(drawing, LAYER_SCENERY);
    if (camera_rule(drawing->play) == CAMERA_SCROLLING)
        draw_storm(drawing);
    else if (camera_rule(drawing->play) == CAMERA_LIMITED && limit > 0 &&
             limit + COLS(3) >= drawing->camera.x)
        draw_watchers(drawing, limit);
}
