// The panels beside a well, and the lines under it.
#include <string.h>

#include "base/utf8.h"
#include "games/blocks/draw.h"

#define PLATE RGB(0x14142c)

enum { SLOT_ROWS = 3, MATCH_PREVIEWS = 3 };

bool blocks_is_computer(const SideDrawing *drawing)
{
    return blocks_has_computer(drawing->blocks) && drawing->seat == 1;
}

static void draw_rule(const SideDrawing *drawing, Slot whole, Slot gap)
{
    for (int col = whole.col; col < whole.col + whole.cols; col++)
        frame_glyph(drawing->frame, COLS(col), ROWS(whole.row),
                    col < gap.col || col >= gap.col + gap.cols ? '=' : ' ', drawing->colour,
                    WELL_DARK);
}

// The title takes the first row.
void blocks_draw_plate(const SideDrawing *drawing, Rect area, const char *title)
{
    Frame *frame = drawing->frame;
    frame_layer(frame, LAYER_SCENERY, 0, 0);
    Slot heading = slot_centred(area.x / COLS(1), area.y / ROWS(1), area.width / COLS(1));
    if (drawing->view->in_characters) {
        frame_rect(frame, area, WELL_DARK);
        draw_rule(drawing, heading, slot_narrowed(heading, utf8_columns(title) + 2));
    } else {
        frame_rect(frame, inset(area, -BEVEL / 2), colour_mix(PLATE, drawing->colour, 4, 5));
        frame_rect(frame, area, PLATE);
        frame_rect(frame, (Rect){area.x, area.y, area.width, ROWS(1)},
                   colour_mix(PLATE, drawing->colour, 1, 2));
    }
    label(frame, heading, WHITE, title);
    frame_layer(frame, LAYER_ACTORS, 0, 0);
}

static void draw_in_slot(const SideDrawing *drawing, Kind kind, int middle_col, int row,
                         int dimness)
{
    if (kind_is_item(kind)) {
        blocks_draw_item(drawing, kind, COLS(middle_col), ROWS(row + SLOT_ROWS), false);
        return;
    }
    Piece piece = {.kind = kind};
    Rect area = tile_area(piece_bounds(piece));
    tiles_draw_piece(drawing->frame, piece, COLS(middle_col) - area.x - area.width / 2,
                     ROWS(row) + (ROWS(SLOT_ROWS) - area.height) / 2 - area.y,
                     blocks_tiles(drawing, PLATE, dimness));
}

// A panel's place is that of its title.
static void draw_next(const SideDrawing *drawing, Slot at, int count)
{
    blocks_draw_plate(drawing, grid_rect(at.col, at.row, at.cols, 1 + count * SLOT_ROWS),
                      _("NEXT"));
    for (int i = 0; i < count; i++)
        draw_in_slot(drawing, drawing->side->dealer.next[i], at.col + at.cols / 2,
                     at.row + 1 + i * SLOT_ROWS, 0);
}

static void draw_hold(const SideDrawing *drawing, Slot at)
{
    const int col = at.col, row = at.row, cols = at.cols;
    const Side *side = drawing->side;
    blocks_draw_plate(drawing, grid_rect(col, row, cols, 1 + SLOT_ROWS),
                      side->rules.modern ? _("HOLD") : _("RULES"));
    if (side->held != NOTHING)
        draw_in_slot(drawing, side->held, col + cols / 2, row + 1, side_can_hold(side) ? 0 : 65);
    else
        label(drawing->frame, slot_centred(col, row + 2, cols), theme->soft,
              !side->rules.modern           ? _("CLASSIC")
              : blocks_is_computer(drawing) ? _("empty")
                                            : _("A+B or C"));
}

// The floor of the well, which has room for this many columns of words.
static void draw_floor(const SideDrawing *drawing, int word_cols)
{
    Rect floor = grid_rect(drawing->col - 1, FLOOR_ROW, 2 * WELL_COLS + 2, 1);
    frame_layer(drawing->frame, LAYER_SCENERY, 0, 0);
    if (drawing->view->in_characters) {
        Slot whole = slot_centred(drawing->col - 1, FLOOR_ROW, 2 * WELL_COLS + 2);
        draw_rule(drawing, whole, slot_narrowed(whole, min(word_cols + 2, 2 * WELL_COLS)));
        return;
    }
    frame_rect(drawing->frame, floor, colour_mix(PLATE, drawing->colour, 1, 2));
    frame_rect(drawing->frame, (Rect){floor.x, floor.y, floor.width, BEVEL / 2}, drawing->colour);
}

// On the last row it gives way to the shell's count of credits.
static Slot under_well(const SideDrawing *drawing, int row)
{
    int end = drawing->col + 2 * WELL_COLS;
    end = row == HINT_ROW ? min(end, STAGE_COLS - drawing->view->credit_cols) : end;
    return slot_around(end - WELL_COLS, row, 2 * WELL_COLS);
}

static const char *invitation(const GameView *view)
{
    return !view->join                  ? NULL
           : view->join == JOIN_BY_COIN ? _("RIVAL? INSERT COIN")
                                        : _("RIVAL? PRESS START");
}

static void draw_controls(const SideDrawing *drawing)
{
    label(drawing->frame, under_well(drawing, HINT_ROW), theme->soft,
          drawing->side->rules.modern ? _("A B turn   ↓ ↑ drop") : _("A B turn   ↓ drop"));
}

static void draw_figure(const SideDrawing *drawing, Slot slot, Colour ink, const char *caption,
                        const char *digits)
{
    int cols = (int)strlen(digits);
    label(drawing->frame, slot_from(slot.col, slot.row, slot.cols - cols - 1), ink, caption);
    label(drawing->frame, slot_before(slot.col + slot.cols, slot.row, cols), WHITE, digits);
}

static void draw_pips(const SideDrawing *drawing, Slot slot, int lit, Colour colour)
{
    for (int i = 0; i < slot.cols; i++)
        frame_glyph(drawing->frame, COLS(slot.col + i), ROWS(slot.row), i < lit ? U'■' : U'·',
                    i < lit ? colour : theme->faint, NO_COLOUR);
}

static void draw_score(const SideDrawing *drawing, Slot at, const char *title, const char *figure,
                       Colour colour)
{
    blocks_draw_plate(drawing, grid_rect(at.col, at.row, at.cols, 2), title);
    label(drawing->frame, slot_centred(at.col, at.row + 1, at.cols), colour, figure);
}

// A large number over a row of pips, and the count of lines. `tenths` of the pips are lit.
static void draw_dial(const SideDrawing *drawing, Slot at, const char *title, int number,
                      int tenths, Colour colour)
{
    const char *lines = FORMAT("%d", drawing->side->lines);
    bool narrow = at.cols < SOLO_PANEL_COLS;
    blocks_draw_plate(drawing, grid_rect(at.col, at.row, at.cols, 7 - narrow), title);
    banner(drawing->frame, drawing->view->banner, slot_centred(at.col, at.row + 1, at.cols),
           (BannerStyle){1, WHITE, colour, BLACK, .drop = PIXELS(2)}, FORMAT("%d", number));
    draw_pips(drawing, slot_from(at.col + 1, at.row + 5, at.cols - 2),
              (tenths * (at.cols - 2) + 9) / 10, colour);
    if (narrow)
        draw_score(drawing, slot_from(at.col, at.row + 6, at.cols), _("LINES"), lines, WHITE);
    else
        draw_figure(drawing, slot_from(at.col + 1, at.row + 6, at.cols - 2), theme->soft,
                    _("LINES"), lines);
}

static void draw_charge(const SideDrawing *drawing, Slot at)
{
    const Side *side = drawing->side;
    if (!side->rules.items)
        return;
    blocks_draw_plate(drawing, grid_rect(at.col, at.row, at.cols, 2), _("ITEM"));
    int lit = side->charge * (at.cols - 2) / rules_item_price(&side->rules, side_level(side));
    draw_pips(drawing, slot_from(at.col + 1, at.row + 1, at.cols - 2), lit, RGB(0x70f0d0));
}

// In place of the level: the lines or the seconds that are left.
static void draw_countdown(const SideDrawing *drawing, Slot at)
{
    const Blocks *blocks = drawing->blocks;
    bool sprint = blocks->setup.mode == MODE_SPRINT;
    int whole = sprint ? SPRINT_LINES : ULTRA_TICKS / TICKS_PER_SECOND;
    int left =
        max(0, whole - (sprint ? drawing->side->lines : blocks->played_ticks / TICKS_PER_SECOND));
    Colour colour = left <= 10 ? DANGER_RED : theme->gold;
    draw_dial(drawing, at, sprint ? _("TO GO") : _("SECONDS"), left,
              (left * 10 + whole - 1) / whole, colour);
}

typedef struct {
    Slot next, hold, charge, level, score, best;
} Places;

static void draw_solo_figures(const SideDrawing *drawing, const Places *places)
{
    const Side *side = drawing->side;
    const GameView *view = drawing->view;
    int mode = drawing->blocks->setup.mode;
    if (mode == MODE_SPRINT) {
        draw_score(
            drawing, places->score, _("TIME"),
            game_time_text(hundredths_in(drawing->blocks->played_ticks), (char[FORMAT_SIZE]){0}),
            WHITE);
        draw_score(drawing, places->best, _("BEST"),
                   game_time_text(view->best, (char[FORMAT_SIZE]){0}), theme->soft);
    } else {
        draw_score(drawing, places->score, _("SCORE"), FORMAT("%08u", side->score), WHITE);
        draw_score(drawing, places->best, _("BEST"), FORMAT("%08u", view_best(view, side->score)),
                   side->score > view->best ? theme->gold : theme->soft);
    }
    if (mode == MODE_MARATHON)
        draw_dial(drawing, places->level, FORMAT(_("LEVEL %d"), side_level(side)), side_level(side),
                  side->lines % LINES_PER_LEVEL * 10 / LINES_PER_LEVEL, theme->gold);
    else
        draw_countdown(drawing, places->level);
}

static void draw_match_figures(const SideDrawing *drawing, Slot at)
{
    const char *level = FORMAT(_("LEVEL %d"), side_level(drawing->side));
    if (at.cols >= MATCH_PANEL_COLS) {
        draw_score(drawing, at, level, FORMAT(_("LINES %d"), drawing->side->lines), theme->soft);
        return;
    }
    blocks_draw_plate(drawing, grid_rect(at.col, at.row, at.cols, 1), level);
    draw_score(drawing, slot_from(at.col, at.row + 1, at.cols), _("LINES"),
               FORMAT("%d", drawing->side->lines), theme->soft);
}

static Places places_alone(const SideDrawing *drawing)
{
    if (frame_is_tall(drawing->frame)) {
        const int col = MIDDLE_COL + TALL_COLS / 2 - TALL_PANEL_COLS, cols = TALL_PANEL_COLS;
        return (Places){slot_from(col, -7, cols), slot_from(col, 10, cols),
                        slot_from(col, 27, cols), slot_from(col, 19, cols),
                        slot_from(col, 15, cols), slot_from(col, 17, cols)};
    }
    const int cols = SOLO_PANEL_COLS, left = drawing->col - 2 - cols,
              right = drawing->col + 2 * WELL_COLS + 2;
    return (Places){slot_from(right, RIM_ROW, cols), slot_from(left, RIM_ROW, cols),
                    slot_from(right, 19, cols),      slot_from(left, 10, cols),
                    slot_from(left, 7, cols),        slot_from(left, 18, cols)};
}

// On the outer side of its well; on the tall stage, over it.
static Places places_in_match(const SideDrawing *drawing)
{
    if (frame_is_tall(drawing->frame)) {
        const int cols = TALL_PANEL_COLS, outer = drawing->facing > 0
                                                      ? MIDDLE_COL - TALL_COLS / 2
                                                      : MIDDLE_COL + TALL_COLS / 2 - cols;
        const int inner = outer + drawing->facing * cols;
        return (Places){slot_from(outer, -6, cols), slot_from(inner, -6, cols),
                        slot_from(inner, 2, cols), .level = slot_from(inner, -1, cols)};
    }
    const int cols = MATCH_PANEL_COLS, col = drawing->facing > 0 ? drawing->col - 1 - cols
                                                                 : drawing->col + 2 * WELL_COLS + 1;
    return (Places){slot_from(col, RIM_ROW, cols), slot_from(col, 13, cols),
                    slot_from(col, 20, cols), .level = slot_from(col, 18, cols)};
}

void blocks_draw_panels(const SideDrawing *drawing)
{
    const Blocks *blocks = drawing->blocks;
    Frame *frame = drawing->frame;
    bool alone = blocks->side_count == 1;
    Places places = (alone ? places_alone : places_in_match)(drawing);
    draw_next(drawing, places.next, alone ? PREVIEWS : MATCH_PREVIEWS);
    draw_hold(drawing, places.hold);
    if (alone)
        draw_solo_figures(drawing, &places);
    else
        draw_match_figures(drawing, places.level);
    draw_charge(drawing, places.charge);
    if (drawing->view->join && blocks->setup.mode == MODE_MARATHON && blocks->phase != MATCH_OVER)
        label(frame,
              slot_from(stage_first_col(frame) + 1, stage_last_row(frame),
                        min(SOLO_COL - 2, view_last_row(drawing->view, frame).cols)),
              theme->gold, invitation(drawing->view));
}

static void draw_under_solo(const SideDrawing *drawing)
{
    static const char *const names[] = {
        [MODE_MARATHON] = N_("MARATHON"), [MODE_SPRINT] = N_("SPRINT"), [MODE_ULTRA] = N_("ULTRA")};
    const char *hint = blocks_item_hint(drawing),
               *words = hint ? hint : _(names[drawing->blocks->setup.mode]);
    draw_floor(drawing, utf8_columns(words));
    label(drawing->frame, under_well(drawing, FLOOR_ROW), hint ? theme->gold : WHITE, words);
    draw_controls(drawing);
}

static void draw_under_match(const SideDrawing *drawing)
{
    const Rival *rival = blocks_rival(drawing->blocks);
    bool computer = blocks_is_computer(drawing);
    draw_floor(drawing, 2 * WELL_COLS);
    draw_figure(drawing, under_well(drawing, FLOOR_ROW), WHITE,
                computer               ? _(rival ? rival->name : N_("COMPUTER"))
                : drawing->player == 0 ? _("PLAYER 1")
                                       : _("PLAYER 2"),
                FORMAT("%07u", drawing->side->score));
    if (drawing->blocks->phase == MATCH_OVER)
        return;
    const char *hint = computer ? invitation(drawing->view) : blocks_item_hint(drawing);
    if (hint)
        label(drawing->frame, under_well(drawing, HINT_ROW), theme->gold, hint);
    else if (!computer)
        draw_controls(drawing);
}

void blocks_draw_under_well(const SideDrawing *drawing)
{
    (drawing->blocks->side_count == 1 ? draw_under_solo : draw_under_match)(drawing);
}
