// The harbour behind the wells. It all but stands still, so that it costs little to keep on the
// screen.
#include "games/blocks/draw.h"

enum {
    HORIZON_ROW = 18,
    HORIZON = ROWS(HORIZON_ROW),
    STARS = 60,
    TWINKLE_TICKS = 40,
    LEVELS_PER_SKY = 2,
    SKY_STEPS = 4, // a change of sky repaints the whole screen, so it takes only a few
    SKY_STEP_TICKS = 6,
};

typedef struct {
    Palette palette;
    Frame *frame;
    int side_count; // 0 in the ending
    int twinkling;  // one star
} Harbour;

enum { DAWN = 3 }; // among the skies

static Palette current_light(const Blocks *blocks, const BlocksArt *art)
{
    if (blocks->rung == RIVALS)
        return *art->skies[DAWN];
    if (blocks->side_count == PLAYERS)
        return *art->skies[(blocks_rival(blocks) ? blocks->rung : blocks->round - 1) % SKIES];
    int level = side_level(&blocks->sides[0]) - 1;
    return palette_mix(art->skies[max(0, level - 1) / LEVELS_PER_SKY % SKIES],
                       art->skies[level / LEVELS_PER_SKY % SKIES],
                       1 + blocks->effects[0].since[CUE_LEVEL_UP] / SKY_STEP_TICKS, SKY_STEPS);
}

// Whether a well hides these columns, from its rim down.
static bool is_hidden(const Harbour *harbour, int col, int cols)
{
    for (int place = 0; place < harbour->side_count; place++) {
        int well = harbour->side_count == 1 ? SOLO_COL : place == 0 ? LEFT_COL : RIGHT_COL;
        if (col >= well - 1 && col + cols <= well + 2 * WELL_COLS + 1)
            return true;
    }
    return false;
}

// Whether a column is clear of the panels too, and so worth its stars and windows.
static bool is_in_the_open(const Harbour *harbour, int col)
{
    int from_middle = max(col - STAGE_COLS / 2, STAGE_COLS / 2 - 1 - col);
    return harbour->side_count == 0   ? true
           : harbour->side_count == 1 ? from_middle >= WELL_COLS + 2 + SOLO_PANEL_COLS
                                      : from_middle < RIGHT_COL - 1 - STAGE_COLS / 2;
}

static Colour sky_at(const Harbour *harbour, int row)
{
    const Colour *ink = harbour->palette.of;
    const int middle = HORIZON_ROW / 2;
    return row < middle ? colour_mix(ink['z'], ink['m'], row, middle)
                        : colour_mix(ink['m'], ink['h'], row - middle, middle - 2);
}

static void draw_sky(const Harbour *harbour)
{
    for (int row = 0; row < HORIZON_ROW; row++)
        frame_rect(harbour->frame, grid_rect(0, row, STAGE_COLS, 1), sky_at(harbour, row));
    for (int i = 0; i < STARS; i++) {
        uint32_t luck = random_at(i, 1);
        int row = min((int)(luck % 10), (int)(luck / 10 % 10)),
            col = (int)(luck / 100 % STAGE_COLS);
        if (row < RIM_ROW || is_in_the_open(harbour, col))
            frame_glyph(harbour->frame, COLS(col), ROWS(row),
                        i == harbour->twinkling ? U'★' : U"··.·+·*"[i % 7],
                        colour_mix(sky_at(harbour, row), WHITE, 9 - row + i % 3, 14), NO_COLOUR);
    }
}

static void draw_moon(const Harbour *harbour, int x, int y)
{
    Colour moon = harbour->palette.of['u'], sky = sky_at(harbour, y / 4);
    Colour crater = colour_mix(moon, sky, 1, 5);
    draw_disc(harbour->frame, PIXELS(x), PIXELS(y), 8, colour_mix(sky, moon, 1, 6));
    draw_disc(harbour->frame, PIXELS(x), PIXELS(y), 6, moon);
    frame_rect(harbour->frame, pixel_rect(x - 3, y - 3, 2, 2), crater);
    frame_rect(harbour->frame, pixel_rect(x + 1, y, 3, 3), crater);
    frame_rect(harbour->frame, pixel_rect(x - 2, y + 2, 1, 1), crater);
}

static void draw_tower(const Harbour *harbour, int col, int cols, int rows)
{
    const Colour *ink = harbour->palette.of;
    Frame *frame = harbour->frame;
    int top = HORIZON_ROW - rows;
    frame_rect(frame, grid_rect(col, top, cols, rows), ink['n']);
    frame_rect(frame, pixel_rect(2 * col + 1, 4 * top - 2, 2 * cols - 3, 2), ink['n']);
    frame_rect(frame, pixel_rect(2 * col, 4 * top, 1, 4 * rows), ink['o']);
    for (int row = top; row < HORIZON_ROW; row++) {
        for (int x = col; x < col + cols - 1; x++) {
            uint32_t luck = random_at(x, row);
            unsigned windows = luck & (octant_bit(1, 0) | octant_bit(1, 2));
            if (windows && luck >> 8 & 3 && is_in_the_open(harbour, x))
                frame_glyph(frame, COLS(x), ROWS(row), GLYPH_OCTANT + windows,
                            colour_mix(ink['n'], ink['y'], 2 + (int)(luck >> 12 & 3), 5),
                            NO_COLOUR);
        }
    }
}

static void draw_city(const Harbour *harbour)
{
    for (int col = 0; col < STAGE_COLS; col += 2) {
        int height = PIXELS(8 + 2 * (int)(random_at(col, 2) % 9));
        if (!is_hidden(harbour, col, 2))
            frame_rect(harbour->frame, (Rect){COLS(col), HORIZON - height, COLS(2), height},
                       harbour->palette.of['f']);
    }
    for (int col = 0, cols = 0; col < STAGE_COLS; col += cols + (cols == 3)) {
        uint32_t luck = random_at(col, 3);
        cols = 3 + (int)(luck % 2);
        if (!is_hidden(harbour, col, cols))
            draw_tower(harbour, col, cols, 1 + (int)(luck / 2 % 4));
    }
}

static void draw_water(const Harbour *harbour)
{
    const int rows = FLOOR_ROW - HORIZON_ROW, ripples = 70;
    const Colour *ink = harbour->palette.of;
    draw_gradient(harbour->frame, grid_rect(0, HORIZON_ROW, STAGE_COLS, rows), ink['a'], ink['b'],
                  rows);
    for (int i = 0; i < ripples; i++) {
        uint32_t luck = random_at(i, 4);
        int x = (int)(luck % STAGE_PIXELS_X), depth = 1 + (int)(luck >> 8 & 7) * 2;
        Colour water = colour_mix(ink['a'], ink['b'], depth / 4, rows - 1);
        if (!is_hidden(harbour, x / 2, 3))
            frame_rect(
                harbour->frame,
                pixel_rect(x, 4 * HORIZON_ROW + depth, 2 + (int)(luck >> 12 & 3) + depth / 4, 1),
                colour_mix(water, ink[i % 3 ? 'h' : 'y'], 20 - depth, 40));
    }
}

static void draw_quay(const Harbour *harbour)
{
    const Colour *ink = harbour->palette.of;
    frame_rect(harbour->frame, grid_rect(0, FLOOR_ROW, STAGE_COLS, 1), ink['j']);
    frame_rect(harbour->frame, grid_rect(0, HINT_ROW, STAGE_COLS, 1), ink['k']);
    frame_rect(harbour->frame, pixel_rect(0, 4 * FLOOR_ROW, STAGE_PIXELS_X, 2), ink['k']);
    for (int col = 0; col < STAGE_COLS; col += 4)
        if (!is_hidden(harbour, col, 2))
            frame_rect(harbour->frame, pixel_rect(2 * col, 4 * FLOOR_ROW, 4, 2), ink['c']);
}

// (col, row) is the bottom left corner.
static void stand(const Harbour *harbour, const Sprite *sprite, int col, int row)
{
    sprite_draw_styled(harbour->frame, sprite, COLS(col), ROWS(row) - PIXELS(sprite->height),
                       (SpriteStyle){.palette = &harbour->palette});
}

static void draw_in_characters(const Harbour *harbour, const Blocks *blocks)
{
    const BlocksArt *art = blocks->setup.content;
    Frame *frame = harbour->frame;
    Colour glow = sky_at(harbour, 14), faint = colour_mix(WELL_DARK, glow, 3, 4);
    frame_rect(frame, WHOLE_STAGE, WELL_DARK);
    for (int i = 0; i < STARS; i++)
        frame_glyph(frame, COLS((int)(random_at(i, 1) % STAGE_COLS)),
                    ROWS((int)(random_at(i, 2) % 12)), i % 7 == harbour->twinkling % 7 ? '*' : '.',
                    theme->faint, NO_COLOUR);
    for (int col = 0; col < STAGE_COLS && harbour->side_count == 1;
         col += art->text_town->width / 2)
        sprite_draw_styled(frame, art->text_town, COLS(col), ROWS(13),
                           (SpriteStyle){.tint = faint, .tint_percent = 70});
    for (int row = 19; row <= FLOOR_ROW && harbour->side_count > 0; row++)
        for (int col = 0; col < STAGE_COLS; col++)
            if ((col + row * 3 + (int)(blocks->clock / 40 % 9) * (row % 2 ? 1 : 8)) % 9 < 3)
                frame_glyph(frame, COLS(col), ROWS(row), '~', RGB(0x305898), NO_COLOUR);
    if (harbour->side_count == 1) {
        frame_rect(frame, grid_rect(4, 13, 7, 6), WELL_DARK);
        sprite_draw(frame, art->text_lighthouse, COLS(1),
                    ROWS(FLOOR_ROW - 1) - PIXELS(art->text_lighthouse->height));
    }
    if (harbour->side_count > 0)
        sprite_draw(frame, art->text_ship, COLS(harbour->side_count == 1 ? 66 : 34), ROWS(18));
}

static void draw_harbour(const Blocks *blocks, const GameView *view, int side_count, Frame *frame)
{
    const BlocksArt *art = blocks->setup.content;
    const Harbour harbour = {current_light(blocks, art), frame, side_count,
                             (int)(blocks->clock / TWINKLE_TICKS % STARS)};
    frame_layer(frame, LAYER_SCENERY, 0, 0);
    if (view->in_characters) {
        draw_in_characters(&harbour, blocks);
        return;
    }
    draw_sky(&harbour);
    if (side_count == 1) {
        draw_moon(&harbour, 18, 14);
        stand(&harbour, animation_frame(art->clouds, 0), -2, 6);
        stand(&harbour, animation_frame(art->clouds, 1), 66, 2);
    }
    draw_city(&harbour);
    draw_water(&harbour);
    if (side_count == 1) {
        stand(&harbour, art->lighthouse, 1, FLOOR_ROW - 1);
        stand(&harbour, art->ship, 60, FLOOR_ROW - 1);
        stand(&harbour, art->crane, 64, FLOOR_ROW);
    } else if (blocks->setup.mode == MODE_VERSUS && !view->face_to_face) {
        stand(&harbour, art->lighthouse, 33, FLOOR_ROW - 1);
    } else if (harbour.side_count > 0) {
        stand(&harbour, art->ship, 34, FLOOR_ROW - 1);
    }
    draw_quay(&harbour);
}

// The tall stage shows the end with the lighthouse, enlarged.
void blocks_draw_harbour(const Blocks *blocks, const GameView *view, Frame *frame)
{
    if (!frame_is_tall(frame)) {
        draw_harbour(blocks, view,
                     blocks->rung == RIVALS || view->face_to_face ? 0 : blocks->side_count, frame);
        return;
    }
    frame_open_window(
        frame,
        (Window){TALL_STAGE, {0, 0, TALL_STAGE.width * STAGE_ROWS / TALL_ROWS, STAGE_HEIGHT}, 0});
    draw_harbour(blocks, view, 1, frame);
    frame_close_window(frame);
}
