// A well's walls and back, the garbage gauge, and the stack and piece inside.
#include "games/blocks/draw.h"

enum { RISE_TICKS = ENTRY_TICKS, WIPE_TICKS = 12 };

static int shake_ticks_left(const Booth *booth)
{
    const int *since = booth->effects->since;
    int blast = min(min(since[CUE_BOMB], since[CUE_WEIGHT]), since[CUE_TOP_OUT]);
    int jolt = min(min(since[CUE_QUAD], since[CUE_CRUSH]), since[CUE_RISE]);
    return booth->view->calm ? 0 : max(14 - blast, 7 - jolt);
}

void booth_layer(const Booth *booth, LayerRole role)
{
    frame_layer(booth->frame, role, COLS(booth->col),
                ROWS(FLOOR_ROW) + max(0, shake_offset(shake_ticks_left(booth), 1)));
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
static void draw_gauge(const Booth *booth)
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
    draw_walls(booth);
    draw_gauge(booth);
}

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
