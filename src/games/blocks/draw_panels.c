// The panels beside a well, and the lines of text under it.
#include <string.h>

#include "games/blocks/draw.h"

#define PLATE RGB(0x14142c)

enum { SLOT_ROWS = 3, MATCH_PREVIEWS = 3 };

static bool is_computer(const SideDrawing *drawing)
{
    return drawing->blocks->setup.mode == MODE_CPU && drawing->seat == 1;
}

// The title takes the first row.
void blocks_draw_plate(const SideDrawing *drawing, Rect area, const char *title)
{
    Frame *frame = drawing->frame;
    frame_layer(frame, LAYER_SCENERY, 0, 0);
    frame_rect(frame, inset(area, -BEVEL / 2), colour_mix(PLATE, drawing->colour, 4, 5));
    frame_rect(frame, area, PLATE);
    frame_rect(frame, (Rect){area.x, area.y, area.width, ROWS(1)},
               colour_mix(PLATE, drawing->colour, 1, 2));
    label(frame, (Slot){area.x / COLS(1), area.y / ROWS(1), area.width / COLS(1), ALIGN_CENTRE},
          WHITE, title);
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

static void draw_next(const SideDrawing *drawing, int col, int cols, int count)
{
    blocks_draw_plate(drawing, grid_rect(col, RIM_ROW, cols, 1 + count * SLOT_ROWS), _("NEXT"));
    for (int i = 0; i < count; i++)
        draw_in_slot(drawing, drawing->side->dealer.next[i], col + cols / 2,
                     RIM_ROW + 1 + i * SLOT_ROWS, 0);
}

static void draw_hold(const SideDrawing *drawing, int col, int cols, int row)
{
    const Side *side = drawing->side;
    blocks_draw_plate(drawing, grid_rect(col, row, cols, 1 + SLOT_ROWS),
                      side->rules.modern ? _("HOLD") : _("RULES"));
    if (side->held != NOTHING)
        draw_in_slot(drawing, side->held, col + cols / 2, row + 1, side_can_hold(side) ? 0 : 65);
    else
        label(drawing->frame, (Slot){col, row + 2, cols, ALIGN_CENTRE}, theme->soft,
              !side->rules.modern    ? _("CLASSIC")
              : is_computer(drawing) ? _("empty")
                                     : _("A+B or C"));
}

// The floor of the well, which has room for words.
static void draw_floor(const SideDrawing *drawing)
{
    Rect floor = grid_rect(drawing->col - 1, FLOOR_ROW, 2 * WELL_COLS + 2, 1);
    frame_layer(drawing->frame, LAYER_SCENERY, 0, 0);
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

static void draw_level(const SideDrawing *drawing, int col, int row)
{
    const Side *side = drawing->side;
    blocks_draw_plate(drawing, grid_rect(col, row, SOLO_PANEL_COLS, 7),
                      FORMAT(_("LEVEL %d"), side_level(side)));
    banner(drawing->frame, drawing->view->banner,
           (Slot){col, row + 1, SOLO_PANEL_COLS, ALIGN_CENTRE},
           (BannerStyle){1, WHITE, theme->gold, BLACK, PIXELS(2)}, FORMAT("%d", side_level(side)));
    for (int i = 0; i < LINES_PER_LEVEL; i++) {
        bool done = i < side->lines % LINES_PER_LEVEL;
        frame_glyph(drawing->frame, COLS(col + 1 + i), ROWS(row + 5), done ? U'■' : U'·',
                    done ? theme->gold : theme->faint, NO_COLOUR);
    }
    draw_figure(drawing, slot_from(col + 1, row + 6, SOLO_PANEL_COLS - 2), theme->soft, _("LINES"),
                FORMAT("%d", side->lines));
}

static void draw_score(const SideDrawing *drawing, int col, int row, const char *title,
                       uint32_t score, Colour colour)
{
    blocks_draw_plate(drawing, grid_rect(col, row, SOLO_PANEL_COLS, 2), title);
    label(drawing->frame, (Slot){col, row + 1, SOLO_PANEL_COLS, ALIGN_CENTRE}, colour,
          FORMAT("%08u", score));
}

void blocks_draw_solo_panels(const SideDrawing *drawing)
{
    const GameView *view = drawing->view;
    Frame *frame = drawing->frame;
    uint32_t score = drawing->side->score;
    int left = drawing->col - 2 - SOLO_PANEL_COLS, right = drawing->col + 2 * WELL_COLS + 2;
    draw_hold(drawing, left, SOLO_PANEL_COLS, RIM_ROW);
    draw_score(drawing, left, 7, _("SCORE"), score, WHITE);
    draw_level(drawing, left, 10);
    draw_next(drawing, right, SOLO_PANEL_COLS, PREVIEWS);
    draw_score(drawing, left, 18, _("BEST"), view_best(view, score),
               score > view->best ? theme->gold : theme->soft);

    draw_floor(drawing);
    const char *hint = blocks_item_hint(drawing);
    label(frame, under_well(drawing, FLOOR_ROW), hint ? theme->gold : WHITE,
          hint ? hint : _("MARATHON"));
    draw_controls(drawing);
    if (view->join && drawing->blocks->phase != MATCH_OVER)
        label(frame, slot_from(1, HINT_ROW, drawing->col - 2), theme->gold, invitation(view));
}

void blocks_draw_match_panels(const SideDrawing *drawing)
{
    const Side *side = drawing->side;
    Frame *frame = drawing->frame;
    bool computer = is_computer(drawing);
    int col = drawing->facing > 0 ? drawing->col - 1 - MATCH_PANEL_COLS
                                  : drawing->col + 2 * WELL_COLS + 1;
    draw_next(drawing, col, MATCH_PANEL_COLS, MATCH_PREVIEWS);
    draw_hold(drawing, col, MATCH_PANEL_COLS, 13);
    blocks_draw_plate(drawing, grid_rect(col, 18, MATCH_PANEL_COLS, 2),
                      FORMAT(_("LEVEL %d"), side_level(side)));
    label(frame, (Slot){col, 19, MATCH_PANEL_COLS, ALIGN_CENTRE}, theme->soft,
          FORMAT(_("LINES %d"), side->lines));

    draw_floor(drawing);
    draw_figure(drawing, under_well(drawing, FLOOR_ROW), WHITE,
                computer              ? _("COMPUTER")
                : drawing->facing > 0 ? _("PLAYER 1")
                                      : _("PLAYER 2"),
                FORMAT("%07u", side->score));
    if (drawing->blocks->phase == MATCH_OVER)
        return;
    const char *hint = computer ? invitation(drawing->view) : blocks_item_hint(drawing);
    if (hint)
        label(frame, under_well(drawing, HINT_ROW), theme->gold, hint);
    else if (!computer)
        draw_controls(drawing);
}
