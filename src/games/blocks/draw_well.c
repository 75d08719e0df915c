// A well's walls and back, its warning of danger, and its garbage gauge.
#include "canvas/shake.h"
#include "games/blocks/draw.h"

static int shake_ticks_left(const SideDrawing *drawing)
{
    const int *since = drawing->effects->since;
    int blast = min(min(since[CUE_BOMB], since[CUE_WEIGHT]), since[CUE_TOP_OUT]);
    int jolt = min(min(since[CUE_QUAD], since[CUE_CRUSH]), since[CUE_RISE]);
    return drawing->view->calm ? 0 : max(14 - blast, 7 - jolt);
}

// The shake is under half a pixel, so that a terminal's tiles stay whole.
void blocks_well_layer(const SideDrawing *drawing, LayerRole role)
{
    frame_layer(drawing->frame, role, COLS(drawing->col),
                ROWS(FLOOR_ROW) + clamp(shake_offset(shake_ticks_left(drawing), 1), 0, BEVEL));
}

void blocks_clip_to_well(const SideDrawing *drawing)
{
    frame_clip(drawing->frame, grid_rect(drawing->col, 0, 2 * WELL_COLS, FLOOR_ROW));
}

TileStyle blocks_tiles(const SideDrawing *drawing, Colour tint, int tint_percent)
{
    return (TileStyle){drawing->view->colour_blind, tint, tint_percent};
}

static bool is_alarmed(const SideDrawing *drawing)
{
    return drawing->side->in_danger && drawing->blocks->phase == MATCH_PLAYING;
}

static void draw_back(const SideDrawing *drawing)
{
    const int hair = PIXELS(1) / 4, glow_rows = 5;
    Frame *frame = drawing->frame;
    Rect back = tile_area((Rect){0, 0, WELL_COLS, WELL_DEPTH});
    Colour line = RGB(0x1c1c38);
    frame_rect(frame, back, WELL_DARK);
    for (int x = 1; x < WELL_COLS; x += 2)
        frame_rect(frame, (Rect){x * TILE, back.y, TILE, back.height}, RGB(0x121228));
    if (is_alarmed(drawing))
        draw_gradient(frame, (Rect){0, back.y, WELL_WIDTH, glow_rows * TILE},
                      colour_mix(WELL_DARK, DANGER_RED, 2, 5),
                      colour_mix(WELL_DARK, DANGER_RED, 1, 16), glow_rows);
    for (int x = 1; x < WELL_COLS; x++)
        frame_rect(frame, (Rect){x * TILE, back.y, hair, back.height}, line);
    for (int y = 1; y <= WELL_DEPTH; y++)
        frame_rect(frame, (Rect){0, -y * TILE, WELL_WIDTH, hair}, line);
}

static Colour wall_colour(const SideDrawing *drawing)
{
    bool bright = drawing->view->calm || drawing->blocks->clock % TICKS_PER_SECOND < 30;
    if (is_alarmed(drawing))
        return colour_mix(WELL_DARK, DANGER_RED, bright ? 9 : 6, 10);
    return colour_mix(RGB(0x383c60), drawing->colour, 2, 3);
}

static void draw_girder(Frame *frame, Rect area, Colour colour)
{
    frame_rect(frame, area, colour_mix(colour, BLACK, 1, 2));
    frame_rect(frame, (Rect){area.x, area.y, area.width - BEVEL, area.height - BEVEL},
               colour_mix(colour, WHITE, 2, 5));
    frame_rect(frame, inset(area, BEVEL), colour);
}

static void draw_walls(const SideDrawing *drawing)
{
    const int length = 4 * TILE;
    Colour colour = wall_colour(drawing);
    for (int y = -WELL_DEPTH * TILE; y < 0; y += length) {
        draw_girder(drawing->frame, (Rect){-COLS(1), y, COLS(1), length}, colour);
        draw_girder(drawing->frame, (Rect){WELL_WIDTH, y, COLS(1), length}, colour);
    }
    for (int right = 0; right <= 1 && is_alarmed(drawing); right++) {
        Slot half = {right ? WELL_COLS + 1 : -1, -WELL_DEPTH - 1, WELL_COLS,
                     right ? ALIGN_RIGHT : ALIGN_LEFT};
        draw_tag(drawing->frame, half, WHITE, colour, _("DANGER"));
    }
}

// A lamp in the inner wall for each row of garbage: a dot while it waits, an arrow once it is due.
static void draw_garbage_lamps(const SideDrawing *drawing)
{
    const Garbage *garbage = &drawing->side->garbage;
    int x = drawing->facing > 0 ? WELL_WIDTH : -COLS(1), due = garbage_due(garbage);
    for (int row = 0; row < min(garbage->count, WELL_DEPTH); row++)
        frame_glyph(drawing->frame, x, -(row + 1) * TILE, row < due ? U'▲' : U'•',
                    row < due ? WHITE : WELL_DARK, row < due ? RGB(0xe01820) : theme->gold);
}

void blocks_draw_well(const SideDrawing *drawing)
{
    frame_layer(drawing->frame, LAYER_SCENERY, COLS(drawing->col), ROWS(FLOOR_ROW));
    draw_back(drawing);
    // As actors, the walls show in a text dump, which has no colour.
    frame_layer(drawing->frame, LAYER_ACTORS, COLS(drawing->col), ROWS(FLOOR_ROW));
    draw_walls(drawing);
    draw_garbage_lamps(drawing);
}
