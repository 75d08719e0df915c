// The tiles in a well, at rest and on the move, and the piece in play.
#include "games/blocks/draw.h"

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
    if (age >= ENTRY_TICKS || kind_is_item(report->piece.kind))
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
                         drawing->view->colour_blind);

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
