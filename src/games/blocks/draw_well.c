// A well's walls and back, its warning of danger, and its garbage gauge.
#include "canvas/shake.h"
#include "games/blocks/draw.h"

static int shake_ticks_left(const Booth *booth)
{
    const int *since = booth->effects->since;
    int blast = min(min(since[CUE_BOMB], since[CUE_WEIGHT]), since[CUE_TOP_OUT]);
    int jolt = min(min(since[CUE_QUAD], since[CUE_CRUSH]), since[CUE_RISE]);
    return booth->view->calm ? 0 : max(14 - blast, 7 - jolt);
}

// The shake is under half a pixel, so that a terminal's tiles stay whole.
void booth_layer(const Booth *booth, LayerRole role)
{
    frame_layer(booth->frame, role, COLS(booth->col),
                ROWS(FLOOR_ROW) + clamp(shake_offset(shake_ticks_left(booth), 1), 0, BEVEL));
}

void booth_clip_to_well(const Booth *booth)
{
    frame_clip(booth->frame, grid_rect(booth->col, 0, 2 * WELL_COLS, FLOOR_ROW));
}

TileStyle booth_tiles(const Booth *booth, Colour tint, int tint_percent)
{
    return (TileStyle){booth->view->colour_blind, tint, tint_percent};
}

static bool is_alarmed(const Booth *booth)
{
    return booth->side->in_danger && booth->blocks->phase == MATCH_PLAYING;
}

static void draw_back(const Booth *booth)
{
    const int hair = PIXELS(1) / 4, glow_rows = 5;
    Frame *frame = booth->frame;
    Rect back = tile_area((Rect){0, 0, WELL_COLS, WELL_DEPTH});
    Colour line = RGB(0x1c1c38);
    frame_rect(frame, back, WELL_DARK);
    for (int x = 1; x < WELL_COLS; x += 2)
        frame_rect(frame, (Rect){x * TILE, back.y, TILE, back.height}, RGB(0x121228));
    if (is_alarmed(booth))
        draw_gradient(frame, (Rect){0, back.y, WELL_WIDTH, glow_rows * TILE},
                      colour_mix(WELL_DARK, ALARM, 2, 5), colour_mix(WELL_DARK, ALARM, 1, 16),
                      glow_rows);
    for (int x = 1; x < WELL_COLS; x++)
        frame_rect(frame, (Rect){x * TILE, back.y, hair, back.height}, line);
    for (int y = 1; y <= WELL_DEPTH; y++)
        frame_rect(frame, (Rect){0, -y * TILE, WELL_WIDTH, hair}, line);
}

static Colour wall_colour(const Booth *booth)
{
    bool bright = booth->view->calm || booth->blocks->clock % TICKS_PER_SECOND < 30;
    if (is_alarmed(booth))
        return colour_mix(WELL_DARK, ALARM, bright ? 9 : 6, 10);
    return colour_mix(RGB(0x383c60), booth->colour, 2, 3);
}

static void draw_girder(Frame *frame, Rect area, Colour colour)
{
    frame_rect(frame, area, colour_mix(colour, BLACK, 1, 2));
    frame_rect(frame, (Rect){area.x, area.y, area.width - BEVEL, area.height - BEVEL},
               colour_mix(colour, WHITE, 2, 5));
    frame_rect(frame, inset(area, BEVEL), colour);
}

static void draw_walls(const Booth *booth)
{
    const int length = 4 * TILE;
    Colour colour = wall_colour(booth);
    for (int y = -WELL_DEPTH * TILE; y < 0; y += length) {
        draw_girder(booth->frame, (Rect){-COLS(1), y, COLS(1), length}, colour);
        draw_girder(booth->frame, (Rect){WELL_WIDTH, y, COLS(1), length}, colour);
    }
    if (is_alarmed(booth)) {
        label_at(booth->frame, -COLS(1), -(WELL_DEPTH + 1) * TILE, WHITE, colour, "DANGER");
        label_at(booth->frame, WELL_WIDTH - COLS(5), -(WELL_DEPTH + 1) * TILE, WHITE, colour,
                 "DANGER");
    }
}

// A lamp in the inner wall for each row of garbage: a dot while it waits, an arrow once it is due.
static void draw_garbage_lamps(const Booth *booth)
{
    const Garbage *garbage = &booth->side->garbage;
    int x = booth->facing > 0 ? WELL_WIDTH : -COLS(1), due = garbage_due(garbage);
    for (int row = 0; row < min(garbage->count, WELL_DEPTH); row++)
        frame_glyph(booth->frame, x, -(row + 1) * TILE, row < due ? U'▲' : U'•',
                    row < due ? WHITE : WELL_DARK, row < due ? RGB(0xe01820) : GOLD);
}

void booth_draw_well(const Booth *booth)
{
    frame_layer(booth->frame, LAYER_SCENERY, COLS(booth->col), ROWS(FLOOR_ROW));
    draw_back(booth);
    // As actors, the walls show in a text dump, which has no colour.
    frame_layer(booth->frame, LAYER_ACTORS, COLS(booth->col), ROWS(FLOOR_ROW));
    draw_walls(booth);
    draw_garbage_lamps(booth);
}
