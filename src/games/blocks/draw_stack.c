// The tiles in a well, at rest and on the move, and the piece in play.
#include "games/blocks/draw.h"

enum { RISE_TICKS = ENTRY_TICKS, WIPE_TICKS = 12 };

static int ease_in(int distance, int part, int whole)
{
    return lerp(0, distance, max(0, part) * part, whole * whole);
}

// Full rows blaze and are wiped from the middle outwards. Then the rest fall.
static void draw_clearing(const Booth *booth, int age)
{
    const Report *report = &booth->side->report;
    int left = lerp(WELL_COLS / 2 + 1, 0, age, WIPE_TICKS), gone = 0;
    TileStyle blaze = booth_tiles(booth, WHITE, booth->view->calm ? 25 : 90 - 4 * age);
    for (int y = 0; y < WELL_ROWS; y++) {
        if (report->rows >> y & 1) {
            int width = min(left, WELL_COLS / 2);
            tiles_draw(booth->frame, &report->full, (Rect){0, y, width, 1}, 0, 0, blaze);
            tiles_draw(booth->frame, &report->full, (Rect){WELL_COLS - width, y, width, 1}, 0, 0,
                       blaze);
            gone++;
            continue;
        }
        tiles_draw(booth->frame, &report->full, (Rect){0, y, WELL_COLS, 1}, 0,
                   ease_in(gone * TILE, age - WIPE_TICKS, CLEAR_TICKS - WIPE_TICKS),
                   booth_tiles(booth, WHITE, 0));
    }
}

// What stood on a crater hangs for a moment before it comes down.
static void draw_collapse(const Booth *booth, int age)
{
    const Well *well = &booth->side->well;
    Rect hole = booth->side->report.reach;
    int right = hole.x + hole.width, depth = hole.height * TILE, fall_ticks = 8;
    TileStyle style = booth_tiles(booth, WHITE, 0);
    tiles_draw(booth->frame, well, (Rect){0, 0, hole.x, WELL_ROWS}, 0, 0, style);
    tiles_draw(booth->frame, well, (Rect){right, 0, WELL_COLS, WELL_ROWS}, 0, 0, style);
    tiles_draw(booth->frame, well, (Rect){hole.x, 0, hole.width, hole.y}, 0, 0, style);
    tiles_draw(booth->frame, well, (Rect){hole.x, hole.y, hole.width, WELL_ROWS}, 0,
               ease_in(depth, age - (BLAST_TICKS - fall_ticks), fall_ticks) - depth, style);
}

// A lost stack turns to stone from the floor up; a winner's only dims.
static void draw_finished(const Booth *booth)
{
    int rows = min(booth->blocks->phase_ticks / 2, WELL_ROWS);
    bool buried = booth->side->phase == SIDE_BURIED;
    tiles_draw(booth->frame, &booth->side->well, (Rect){0, 0, WELL_COLS, rows}, 0, 0,
               buried ? booth_tiles(booth, RGB(0x383850), 90) : booth_tiles(booth, WELL_DARK, 60));
    tiles_draw(booth->frame, &booth->side->well, (Rect){0, rows, WELL_COLS, WELL_ROWS}, 0, 0,
               booth_tiles(booth, WHITE, 0));
}

static void draw_settled(const Booth *booth)
{
    const Side *side = booth->side;
    const int *since = booth->effects->since;
    int sunk = ease_out(side->report.risen * TILE, 0, since[CUE_RISE], RISE_TICKS);
    tiles_draw(booth->frame, &side->well, (Rect){0, 0, WELL_COLS, WELL_ROWS}, 0, sunk,
               booth_tiles(booth, WHITE, 0));
    if (since[CUE_LOCK] < ENTRY_TICKS && !booth->view->calm)
        tiles_draw_piece(booth->frame, side->report.piece, 0, sunk - side->report.risen * TILE,
                         booth_tiles(booth, WHITE, lerp(80, 0, since[CUE_LOCK], ENTRY_TICKS)));
}

static void draw_drop_trail(const Booth *booth)
{
    const Report *report = &booth->side->report;
    int age = booth->effects->since[CUE_HARD_DROP];
    if (age >= ENTRY_TICKS || kind_is_item(report->piece.kind))
        return;
    Rect body = tile_area(piece_bounds(report->piece));
    int length = lerp(min(report->dropped, 9) * TILE, 0, age, ENTRY_TICKS);
    Colour colour = tile_colour(report->piece.kind, booth->view->colour_blind);
    draw_gradient(booth->frame, (Rect){body.x, body.y - length, body.width, length + TILE},
                  colour_mix(WELL_DARK, colour, 1, 12), colour_mix(WELL_DARK, colour, 2, 5), 5);
}

static bool is_in_play(const Booth *booth)
{
    return booth->blocks->phase == MATCH_PLAYING && side_has_piece(booth->side);
}

// A resting piece pales as its lock draws near.
void booth_draw_piece(const Booth *booth)
{
    const Side *side = booth->side;
    if (!is_in_play(booth))
        return;
    booth_layer(booth, LAYER_ACTORS);
    if (kind_is_item(side->flight.piece.kind)) {
        booth_draw_item_in_play(booth);
        return;
    }
    int paleness =
        lerp(8, 55, side->flight.rest_ticks / 4 * 4, rules_pace(&side->rules)->lock_ticks);
    tiles_draw_piece(booth->frame, side->flight.piece, 0, 0, booth_tiles(booth, WHITE, paleness));
}

void booth_draw_stack(const Booth *booth)
{
    const Side *side = booth->side;
    const int *since = booth->effects->since;
    int since_blast = min(since[CUE_BOMB], since[CUE_FORKLIFT]);

    booth_layer(booth, LAYER_SCENERY);
    booth_clip_to_well(booth);
    draw_drop_trail(booth);
    if (is_in_play(booth) && !kind_is_item(side->flight.piece.kind) && side->rules.modern)
        tiles_draw_ghost(booth->frame, piece_landed(&side->well, side->flight.piece), WELL_DARK,
                         booth->view->colour_blind);

    booth_layer(booth, LAYER_ACTORS);
    booth_clip_to_well(booth);
    if (booth->blocks->phase > MATCH_PLAYING)
        draw_finished(booth);
    else if (since[CUE_CLEAR] < CLEAR_TICKS)
        draw_clearing(booth, since[CUE_CLEAR]);
    else if (since_blast < BLAST_TICKS)
        draw_collapse(booth, since_blast);
    else
        draw_settled(booth);
}
