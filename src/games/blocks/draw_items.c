// The items: their pictures, their sights, and what they look like in action.
#include "games/blocks/draw.h"
#include "ui/paragraph.h"

enum { ITEM_SIZE = PIXELS(12), BEAM_TICKS = 8, BLAST_RING_TICKS = 10, HAUL_TICKS = 24 };

typedef struct {
    const char *mark, *hint;
    int mark_x, mark_y; // in the picture's pixels
    Colour ink, sight;
} ItemLook;

static const ItemLook *look_of(Kind kind)
{
    static const ItemLook looks[ITEM_KINDS] = {
        {"S", N_("SATELLITE: A shoots"), 5, 4, WELL_DARK, RGB(0xff6868)},
        {"F", N_("BIRD: A fills a gap"), 5, 4, WELL_DARK, RGB(0x70f0d0)},
        {"16T", N_("WEIGHT: 3 columns go"), 3, 6, WELL_DARK, WHITE},
        {"B", N_("BOMB: digs a crater"), 5, 6, WHITE, RGB(0xffb050)},
        {"4", N_("FORKLIFT: 4 rows go"), 9, 4, RGB(0xb82838), RGB(0xffd040)},
    };
    return &looks[kind - ITEM_SATELLITE];
}

const char *blocks_item_hint(const SideDrawing *drawing)
{
    const Side *side = drawing->side;
    Kind kind = side_has_piece(side) ? side->flight.piece.kind : NOTHING;
    if (!kind_is_item(kind))
        kind = side->dealer.next[0];
    return kind_is_item(kind) ? _(look_of(kind)->hint) : NULL;
}

static void draw_picture(const BlocksArt *art, const GameView *view, Kind kind, int step,
                         Point foot, Frame *frame)
{
    const ItemLook *look = look_of(kind);
    int x = foot.x - ITEM_SIZE / 2, y = foot.y - ITEM_SIZE;
    if (view->in_characters) {
        sprite_draw(frame, art->text_items[kind - ITEM_SATELLITE], x, y);
        return;
    }
    sprite_draw(frame, animation_frame(art->items[kind - ITEM_SATELLITE], step), x, y);
    frame_text(frame, x + PIXELS(look->mark_x), y + PIXELS(look->mark_y), look->ink, NO_COLOUR,
               look->mark);
}

void blocks_draw_item(const SideDrawing *drawing, Kind kind, int x, int y, bool moving)
{
    draw_picture(drawing->art, drawing->view, kind,
                 moving ? (int)(drawing->blocks->clock / 10 % 2) : 0, (Point){x, y},
                 drawing->frame);
}

void blocks_draw_legend(const void *content, const GameView *view, Slot slot, Frame *frame)
{
    static const char *const uses[ITEM_KINDS] = {N_("shoots blocks"), N_("fills gaps"),
                                                 N_("crushes columns"), N_("blasts holes"),
                                                 N_("hauls 4 rows")};
    int cols = slot.cols / ITEM_KINDS;
    for (int i = 0; i < ITEM_KINDS; i++) {
        int col = slot.col + 1 + i * cols;
        draw_picture(content, view, (Kind)(ITEM_SATELLITE + i), (int)(frame->clock / 20 % 2),
                     (Point){COLS(col + cols / 2), ROWS(slot.row + 3)}, frame);
        paragraph(frame, slot_centred(col, slot.row + 3, cols - 1), 2, theme->bright, _(uses[i]));
    }
}

static void draw_item_at(const SideDrawing *drawing, Piece item, int dx, int dy)
{
    Rect body = tile_area(piece_bounds(item));
    blocks_draw_item(drawing, item.kind, body.x + body.width / 2 + dx, body.y + body.height + dy,
                     true);
}

// Brackets at both ends of each row that the item would act on.
static void draw_sight(const SideDrawing *drawing, Piece item)
{
    const Well *well = &drawing->side->well;
    Rect area =
        tile_area(item_reach(well, item_shots(item.kind) ? item : piece_landed(well, item)));
    Colour colour = look_of(item.kind)->sight;
    for (int y = area.y; y < area.y + area.height; y += TILE) {
        frame_glyph(drawing->frame, area.x, y, U'▶', colour, WELL_DARK);
        frame_glyph(drawing->frame, area.x + area.width - COLS(1), y, U'◀', colour, WELL_DARK);
    }
}

// Unlike a piece, an item glides between rows.
void blocks_draw_item_in_play(const SideDrawing *drawing)
{
    const Side *side = drawing->side;
    const Flight *flight = &side->flight;
    bool steered = side->phase == SIDE_STEERING;
    if (steered && side->pause == 0)
        draw_sight(drawing, flight->piece);

    int glide =
        piece_rests(&side->well, flight->piece) ? 0 : lerp(0, TILE, flight->fallen, ONE_ROW);
    draw_item_at(drawing, flight->piece, 0, steered ? glide : 0);
    if (flight->shots > 0) {
        Rect body = tile_area(piece_bounds(flight->piece));
        frame_text(drawing->frame, body.x + (body.x < WELL_WIDTH / 2 ? COLS(5) : -COLS(6)),
                   body.y + glide, look_of(flight->piece.kind)->sight, NO_COLOUR,
                   FORMAT("×%d", flight->shots));
    }
}

static void draw_beam(const SideDrawing *drawing, Rect body, Rect target, int age)
{
    int width = lerp(PIXELS(3), PIXELS(1), age, BEAM_TICKS), top = body.y + body.height;
    Rect beam = {body.x + (TILE - width) / 2, top, width, target.y + target.height - top};
    frame_rect(drawing->frame, beam, DANGER_RED);
    frame_rect(drawing->frame, (Rect){beam.x + width / 3, top, width / 3, beam.height}, WHITE);
}

static void draw_egg(const SideDrawing *drawing, Rect body, Rect target, int age)
{
    int y = lerp(body.y + body.height, target.y + TILE / 2, age + 1, BEAM_TICKS);
    frame_rect(drawing->frame, (Rect){body.x + PIXELS(1), y - 2 * TILE, PIXELS(2), 2 * TILE},
               look_of(ITEM_BIRD)->sight);
    draw_disc(drawing->frame, body.x + TILE / 2, y, 2, WHITE);
}

static void draw_fireball(const SideDrawing *drawing, Rect body, int age)
{
    int radius = ease_out(4, 12, age, BLAST_RING_TICKS), x = body.x + body.width / 2;
    int y = body.y + body.height;
    draw_disc(drawing->frame, x, y, radius, RGB(0xe84818));
    draw_disc(drawing->frame, x, y, radius - 1 - age / 3, RGB(0xffb030));
    if (!drawing->view->calm)
        draw_disc(drawing->frame, x, y, max(0, radius - 2 - age), RGB(0xfffce0));
}

// It drives off towards the rival, and the rows go with it.
static void draw_haul(const SideDrawing *drawing, int age)
{
    const Report *report = &drawing->side->report;
    int dx = drawing->facing * COLS(lerp(0, 2 * WELL_COLS + 2, age * age, HAUL_TICKS * HAUL_TICKS));
    blocks_clip_to_well(drawing);
    tiles_draw(drawing->frame, &report->struck, report->reach, dx, 0,
               blocks_tiles(drawing, theme->gold, 30));
    draw_item_at(drawing, report->piece, dx, 0);
}

void blocks_draw_item_effects(const SideDrawing *drawing)
{
    const Report *report = &drawing->side->report;
    const int *since = drawing->effects->since;
    if (!kind_is_item(report->piece.kind))
        return;
    Rect body = tile_area(piece_bounds(report->piece)), target = tile_area(report->reach);
    blocks_well_layer(drawing, LAYER_ACTORS);
    if (since[CUE_SATELLITE] < BEAM_TICKS)
        draw_beam(drawing, body, target, since[CUE_SATELLITE]);
    else if (since[CUE_BIRD] < BEAM_TICKS)
        draw_egg(drawing, body, target, since[CUE_BIRD]);
    else if (since[CUE_BOMB] < BLAST_RING_TICKS)
        draw_fireball(drawing, body, since[CUE_BOMB]);
    else if (since[CUE_FORKLIFT] < HAUL_TICKS)
        draw_haul(drawing, since[CUE_FORKLIFT]);
    else if (since[CUE_WEIGHT] < BLAST_TICKS) {
        blocks_clip_to_well(drawing);
        draw_item_at(drawing, report->piece, 0,
                     lerp(0, ITEM_SIZE, since[CUE_WEIGHT] - BLAST_TICKS / 2, BLAST_TICKS / 2));
    }
}
