// A well: its walls and warnings, its tiles at rest and on the move, and the piece in play.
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
    return (TileStyle){drawing->view->colour_blind, tint, tint_percent,
                       drawing->view->in_characters};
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
    if (drawing->view->in_characters) {
        for (int y = 1; y <= WELL_DEPTH; y++)
            frame_text(frame, 0, -y * TILE,
                       is_alarmed(drawing) && y > WELL_DEPTH - glow_rows ? DANGER_RED
                                                                         : RGB(0x40446c),
                       NO_COLOUR, " . . . . . . . . . .");
        return;
    }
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
    for (int y = -WELL_DEPTH * TILE; y < 0 && drawing->view->in_characters; y += TILE) {
        frame_glyph(drawing->frame, -COLS(1), y, '|', colour, WELL_DARK);
        frame_glyph(drawing->frame, WELL_WIDTH, y, '|', colour, WELL_DARK);
    }
    for (int y = -WELL_DEPTH * TILE; y < 0 && !drawing->view->in_characters; y += length) {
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

enum { RISE_TICKS = ENTRY_TICKS, WIPE_TICKS = 12 };

static int ease_in(int distance, int part, int whole)
{
    return lerp(0, distance, max(0, part) * part, whole * whole);
}

// Full rows blaze and are wiped from the middle outwards. Then the rest fall.
static void draw_clearing(const SideDrawing *drawing, int age)
{
    const Report *report = &drawing->side->report;
    int left = lerp(WELL_COLS / 2 + 1, 0, age, WIPE_TICKS), gone = 0;
    TileStyle blaze = blocks_tiles(drawing, WHITE, drawing->view->calm ? 25 : 90 - 4 * age);
    for (int y = 0; y < WELL_ROWS; y++) {
        if (report->rows >> y & 1) {
            int width = min(left, WELL_COLS / 2);
            tiles_draw(drawing->frame, &report->full, (Rect){0, y, width, 1}, 0, 0, blaze);
            tiles_draw(drawing->frame, &report->full, (Rect){WELL_COLS - width, y, width, 1}, 0, 0,
                       blaze);
            gone++;
            continue;
        }
        tiles_draw(drawing->frame, &report->full, (Rect){0, y, WELL_COLS, 1}, 0,
                   ease_in(gone * TILE, age - WIPE_TICKS, CLEAR_TICKS - WIPE_TICKS),
                   blocks_tiles(drawing, WHITE, 0));
    }
}

// What stood on a crater hangs for a moment before it comes down.
static void draw_collapse(const SideDrawing *drawing, int age)
{
    const Well *well = &drawing->side->well;
    Rect hole = drawing->side->report.reach;
    int right = hole.x + hole.width, depth = hole.height * TILE, fall_ticks = 8;
    TileStyle style = blocks_tiles(drawing, WHITE, 0);
    tiles_draw(drawing->frame, well, (Rect){0, 0, hole.x, WELL_ROWS}, 0, 0, style);
    tiles_draw(drawing->frame, well, (Rect){right, 0, WELL_COLS, WELL_ROWS}, 0, 0, style);
    tiles_draw(drawing->frame, well, (Rect){hole.x, 0, hole.width, hole.y}, 0, 0, style);
    tiles_draw(drawing->frame, well, (Rect){hole.x, hole.y, hole.width, WELL_ROWS}, 0,
               ease_in(depth, age - (BLAST_TICKS - fall_ticks), fall_ticks) - depth, style);
}

// A lost stack turns to stone from the floor up; a winner's only dims.
static void draw_finished(const SideDrawing *drawing)
{
    int rows = min(drawing->blocks->phase_ticks / 2, WELL_ROWS);
    bool buried = drawing->side->phase == SIDE_BURIED;
    tiles_draw(drawing->frame, &drawing->side->well, (Rect){0, 0, WELL_COLS, rows}, 0, 0,
               buried ? blocks_tiles(drawing, RGB(0x383850), 90)
                      : blocks_tiles(drawing, WELL_DARK, 60));
    tiles_draw(drawing->frame, &drawing->side->well, (Rect){0, rows, WELL_COLS, WELL_ROWS}, 0, 0,
               blocks_tiles(drawing, WHITE, 0));
}

static void draw_settled(const SideDrawing *drawing)
{
    const Side *side = drawing->side;
    const int *since = drawing->effects->since;
    int sunk = ease_out(side->report.risen * TILE, 0, since[CUE_RISE], RISE_TICKS);
    tiles_draw(drawing->frame, &side->well, (Rect){0, 0, WELL_COLS, WELL_ROWS}, 0, sunk,
               blocks_tiles(drawing, WHITE, 0));
    if (since[CUE_LOCK] < ENTRY_TICKS && !drawing->view->calm)
        tiles_draw_piece(drawing->frame, side->report.piece, 0, sunk - side->report.risen * TILE,
                         blocks_tiles(drawing, WHITE, lerp(80, 0, since[CUE_LOCK], ENTRY_TICKS)));
}

static void draw_drop_trail(const SideDrawing *drawing)
{
    const Report *report = &drawing->side->report;
    int age = drawing->effects->since[CUE_HARD_DROP];
    if (age >= ENTRY_TICKS || kind_is_item(report->piece.kind) || drawing->view->in_characters)
        return;
    Rect body = tile_area(piece_bounds(report->piece));
    int length = lerp(min(report->dropped, 9) * TILE, 0, age, ENTRY_TICKS);
    Colour colour = tile_colour(report->piece.kind, drawing->view->colour_blind);
    draw_gradient(drawing->frame, (Rect){body.x, body.y - length, body.width, length + TILE},
                  colour_mix(WELL_DARK, colour, 1, 12), colour_mix(WELL_DARK, colour, 2, 5), 5);
}

static bool is_in_play(const SideDrawing *drawing)
{
    return drawing->blocks->phase == MATCH_PLAYING && side_has_piece(drawing->side);
}

// A resting piece pales as its lock draws near.
void blocks_draw_piece(const SideDrawing *drawing)
{
    const Side *side = drawing->side;
    if (!is_in_play(drawing))
        return;
    blocks_well_layer(drawing, LAYER_ACTORS);
    if (kind_is_item(side->flight.piece.kind)) {
        blocks_draw_item_in_play(drawing);
        return;
    }
    int paleness =
        lerp(8, 55, side->flight.rest_ticks / 4 * 4, rules_pace(&side->rules)->lock_ticks);
    tiles_draw_piece(drawing->frame, side->flight.piece, 0, 0,
                     blocks_tiles(drawing, WHITE, paleness));
}

void blocks_draw_stack(const SideDrawing *drawing)
{
    const Side *side = drawing->side;
    const int *since = drawing->effects->since;
    int since_blast = min(since[CUE_BOMB], since[CUE_FORKLIFT]);

    blocks_well_layer(drawing, LAYER_SCENERY);
    blocks_clip_to_well(drawing);
    draw_drop_trail(drawing);
    if (is_in_play(drawing) && !kind_is_item(side->flight.piece.kind) && side->rules.modern)
        tiles_draw_ghost(drawing->frame, piece_landed(&side->well, side->flight.piece), WELL_DARK,
                         blocks_tiles(drawing, WHITE, 0));

    blocks_well_layer(drawing, LAYER_ACTORS);
    blocks_clip_to_well(drawing);
    if (drawing->blocks->phase > MATCH_PLAYING)
        draw_finished(drawing);
    else if (since[CUE_CLEAR] < CLEAR_TICKS)
        draw_clearing(drawing, since[CUE_CLEAR]);
    else if (since_blast < BLAST_TICKS)
        draw_collapse(drawing, since_blast);
    else
        draw_settled(drawing);
}
