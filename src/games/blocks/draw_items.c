// The items: their pictures, their sights, and what they look like in action.
#include "base/text.h"
#include "games/blocks/draw.h"

enum { ITEM_SIZE = PIXELS(12), BEAM_TICKS = 8, BLAST_RING_TICKS = 10, HAUL_TICKS = 24 };

typedef struct {
    const char *mark, *hint;
    int mark_x, mark_y; // in the picture's pixels
    Colour ink, sight;
} ItemLook;

static const ItemLook *look_of(Kind kind)
{
    static const ItemLook looks[ITEM_KINDS] = {
        {"S", "SATELLITE: A shoots", 5, 4, WELL_DARK, RGB(0xff6868)},
        {"F", "BIRD: A fills a gap", 5, 4, WELL_DARK, RGB(0x70f0d0)},
        {"16T", "WEIGHT: 3 columns go", 3, 6, WELL_DARK, WHITE},
        {"B", "BOMB: digs a crater", 5, 6, WHITE, RGB(0xffb050)},
        {"4", "FORKLIFT: 4 rows go", 9, 4, RGB(0xb82838), GOLD},
    };
    return &looks[kind - ITEM_SATELLITE];
}

const char *booth_item_hint(const Booth *booth)
{
    const Side *side = booth->side;
    Kind kind = side_has_piece(side) ? side->flight.piece.kind : NOTHING;
    if (!kind_is_item(kind))
        kind = side->dealer.next[0];
    return kind_is_item(kind) ? look_of(kind)->hint : NULL;
}

void booth_draw_item(const Booth *booth, Kind kind, int x, int y, bool moving)
{
    const ItemLook *look = look_of(kind);
    int step = moving ? (int)(booth->blocks->clock / 10 % 2) : 0;
    x -= ITEM_SIZE / 2;
    y -= ITEM_SIZE;
    sprite_draw(booth->frame, animation_frame(booth->art->items[kind - ITEM_SATELLITE], step), x,
                y);
    label_at(booth->frame, x + PIXELS(look->mark_x), y + PIXELS(look->mark_y), look->ink, NO_COLOUR,
             look->mark);
}

static void draw_item_at(const Booth *booth, Piece item, int dx, int dy)
{
    Rect body = tile_area(piece_bounds(item));
    booth_draw_item(booth, item.kind, body.x + body.width / 2 + dx, body.y + body.height + dy,
                    true);
}

// Brackets at both ends of each row that the item would act on.
static void draw_sight(const Booth *booth, Piece item)
{
    const Well *well = &booth->side->well;
    Rect area =
        tile_area(item_reach(well, item_shots(item.kind) ? item : piece_landed(well, item)));
    Colour colour = look_of(item.kind)->sight;
    for (int y = area.y; y < area.y + area.height; y += TILE) {
        frame_glyph(booth->frame, area.x, y, U'▶', colour, WELL_DARK);
        frame_glyph(booth->frame, area.x + area.width - COLS(1), y, U'◀', colour, WELL_DARK);
    }
}

// Unlike a piece, an item glides between rows.
void booth_draw_item_in_play(const Booth *booth)
{
    const Side *side = booth->side;
    const Flight *flight = &side->flight;
    bool steered = side->phase == SIDE_STEERING;
    if (steered && side->pause == 0)
        draw_sight(booth, flight->piece);

    int glide =
        piece_rests(&side->well, flight->piece) ? 0 : lerp(0, TILE, flight->fallen, ONE_ROW);
    draw_item_at(booth, flight->piece, 0, steered ? glide : 0);
    if (flight->shots > 0) {
        Rect body = tile_area(piece_bounds(flight->piece));
        char count[16] = "";
        text_append(count, sizeof count, "×%d", flight->shots);
        label_at(booth->frame, body.x + (body.x < WELL_WIDTH / 2 ? COLS(5) : -COLS(6)),
                 body.y + glide, look_of(flight->piece.kind)->sight, NO_COLOUR, count);
    }
}

static void draw_beam(const Booth *booth, Rect body, Rect target, int age)
{
    int width = lerp(PIXELS(3), PIXELS(1), age, BEAM_TICKS), top = body.y + body.height;
    Rect beam = {body.x + (TILE - width) / 2, top, width, target.y + target.height - top};
    frame_rect(booth->frame, beam, ALARM);
    frame_rect(booth->frame, (Rect){beam.x + width / 3, top, width / 3, beam.height}, WHITE);
}

static void draw_egg(const Booth *booth, Rect body, Rect target, int age)
{
    int y = lerp(body.y + body.height, target.y + TILE / 2, age + 1, BEAM_TICKS);
    frame_rect(booth->frame, (Rect){body.x + PIXELS(1), y - 2 * TILE, PIXELS(2), 2 * TILE},
               look_of(ITEM_BIRD)->sight);
    draw_disc(booth->frame, body.x + TILE / 2, y, 2, WHITE);
}

static void draw_fireball(const Booth *booth, Rect body, int age)
{
    int radius = ease_out(4, 12, age, BLAST_RING_TICKS), x = body.x + body.width / 2;
    int y = body.y + body.height;
    draw_disc(booth->frame, x, y, radius, RGB(0xe84818));
    draw_disc(booth->frame, x, y, radius - 1 - age / 3, RGB(0xffb030));
    if (!booth->view->calm)
        draw_disc(booth->frame, x, y, max(0, radius - 2 - age), RGB(0xfffce0));
}

// It drives off towards the rival, and the rows go with it.
static void draw_haul(const Booth *booth, int age)
{
    const Report *report = &booth->side->report;
    int dx = booth->facing * COLS(lerp(0, 2 * WELL_COLS + 2, age * age, HAUL_TICKS * HAUL_TICKS));
    booth_clip_to_well(booth);
    tiles_draw(booth->frame, &report->struck, report->reach, dx, 0, booth_tiles(booth, GOLD, 30));
    draw_item_at(booth, report->piece, dx, 0);
}

void booth_draw_item_effects(const Booth *booth)
{
    const Report *report = &booth->side->report;
    const int *since = booth->effects->since;
    if (!kind_is_item(report->piece.kind))
        return;
    Rect body = tile_area(piece_bounds(report->piece)), target = tile_area(report->reach);
    booth_layer(booth, LAYER_ACTORS);
    if (since[CUE_SATELLITE] < BEAM_TICKS)
        draw_beam(booth, body, target, since[CUE_SATELLITE]);
    else if (since[CUE_BIRD] < BEAM_TICKS)
        draw_egg(booth, body, target, since[CUE_BIRD]);
    else if (since[CUE_BOMB] < BLAST_RING_TICKS)
        draw_fireball(booth, body, since[CUE_BOMB]);
    else if (since[CUE_FORKLIFT] < HAUL_TICKS)
        draw_haul(booth, since[CUE_FORKLIFT]);
    else if (since[CUE_WEIGHT] < BLAST_TICKS) {
        booth_clip_to_well(booth);
        draw_item_at(booth, report->piece, 0,
                     lerp(0, ITEM_SIZE, since[CUE_WEIGHT] - BLAST_TICKS / 2, BLAST_TICKS / 2));
    }
}
