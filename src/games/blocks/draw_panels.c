// The panels beside a well, and the lines of text under it.
#include <ctype.h>

#include "base/text.h"
#include "games/blocks/draw.h"

#define PLATE RGB(0x14142c)

enum { SLOT_ROWS = 3, MATCH_PREVIEWS = 3 };

static bool is_computer(const Booth *booth)
{
    return booth->blocks->setup.mode == MODE_CPU && booth->seat == 1;
}

// The title takes the first row.
void booth_draw_plate(const Booth *booth, Rect area, const char *title)
{
    char capitals[SOLO_PANEL_COLS + 1] = "";
    for (int i = 0; title[i] && i < SOLO_PANEL_COLS; i++)
        capitals[i] = (char)toupper(title[i]);
    Frame *frame = booth->frame;
    frame_layer(frame, LAYER_SCENERY, 0, 0);
    frame_rect(frame, inset(area, -BEVEL / 2), colour_mix(PLATE, booth->colour, 4, 5));
    frame_rect(frame, area, PLATE);
    frame_rect(frame, (Rect){area.x, area.y, area.width, ROWS(1)},
               colour_mix(PLATE, booth->colour, 1, 2));
    label_centred(frame, (area.x + area.width / 2) / COLS(1), area.y / ROWS(1), WHITE, "%s",
                  capitals);
    frame_layer(frame, LAYER_ACTORS, 0, 0);
}

static void draw_in_slot(const Booth *booth, Kind kind, int middle_col, int row, int dimness)
{
    if (kind_is_item(kind)) {
        booth_draw_item(booth, kind, COLS(middle_col), ROWS(row + SLOT_ROWS), false);
        return;
    }
    Piece piece = {.kind = kind};
    Rect area = tile_area(piece_bounds(piece));
    tiles_draw_piece(booth->frame, piece, COLS(middle_col) - area.x - area.width / 2,
                     ROWS(row) + (ROWS(SLOT_ROWS) - area.height) / 2 - area.y,
                     booth_tiles(booth, PLATE, dimness));
}

static void draw_next(const Booth *booth, int col, int cols, int count)
{
    booth_draw_plate(booth, grid_rect(col, RIM_ROW, cols, 1 + count * SLOT_ROWS), "NEXT");
    for (int i = 0; i < count; i++)
        draw_in_slot(booth, booth->side->dealer.next[i], col + cols / 2,
                     RIM_ROW + 1 + i * SLOT_ROWS, 0);
}

static void draw_hold(const Booth *booth, int col, int cols, int row)
{
    const Side *side = booth->side;
    booth_draw_plate(booth, grid_rect(col, row, cols, 1 + SLOT_ROWS),
                     side->rules.modern ? "HOLD" : "RULES");
    if (side->held != NOTHING)
        draw_in_slot(booth, side->held, col + cols / 2, row + 1, side_can_hold(side) ? 0 : 65);
    else
        label_centred(booth->frame, col + cols / 2, row + 2, PALE,
                      !side->rules.modern  ? "CLASSIC"
                      : is_computer(booth) ? "empty"
                                           : "A+B or C");
}

// The floor of the well, which has room for words.
static void draw_floor(const Booth *booth)
{
    Rect floor = grid_rect(booth->col - 1, FLOOR_ROW, 2 * WELL_COLS + 2, 1);
    frame_layer(booth->frame, LAYER_SCENERY, 0, 0);
    frame_rect(booth->frame, floor, colour_mix(PLATE, booth->colour, 1, 2));
    frame_rect(booth->frame, (Rect){floor.x, floor.y, floor.width, BEVEL / 2}, booth->colour);
}

static void draw_controls(const Booth *booth)
{
    label_centred(booth->frame, booth->col + WELL_COLS, HINT_ROW, PALE, "A B turn   %s drop",
                  booth->side->rules.modern ? "↓ ↑" : "↓");
}

static void draw_level(const Booth *booth, int col, int row)
{
    const Side *side = booth->side;
    char level[16] = "", title[16] = "";
    text_append(level, sizeof level, "%d", side_level(side));
    text_append(title, sizeof title, "LEVEL %s", level);
    booth_draw_plate(booth, grid_rect(col, row, SOLO_PANEL_COLS, 7), title);
    banner_draw_centred(booth->frame, booth->art->banner, COLS(col + SOLO_PANEL_COLS / 2),
                        ROWS(row + 1) + PIXELS(2), (BannerStyle){1, WHITE, GOLD, BLACK}, level);
    for (int i = 0; i < LINES_PER_LEVEL; i++) {
        bool done = i < side->lines % LINES_PER_LEVEL;
        label(booth->frame, col + 1 + i, row + 5, done ? GOLD : RGB(0x484c78), done ? "■" : "·");
    }
    label(booth->frame, col + 1, row + 6, PALE, "LINES");
    label_right(booth->frame, col + SOLO_PANEL_COLS - 1, row + 6, WHITE, "%d", side->lines);
}

static void draw_score(const Booth *booth, int col, int row, const char *title, uint32_t score,
                       Colour colour)
{
    booth_draw_plate(booth, grid_rect(col, row, SOLO_PANEL_COLS, 2), title);
    label_centred(booth->frame, col + SOLO_PANEL_COLS / 2, row + 1, colour, "%08u", score);
}

void booth_draw_solo_panels(const Booth *booth)
{
    const GameView *view = booth->view;
    Frame *frame = booth->frame;
    uint32_t score = booth->side->score;
    int left = booth->col - 2 - SOLO_PANEL_COLS, right = booth->col + 2 * WELL_COLS + 2;
    draw_hold(booth, left, SOLO_PANEL_COLS, RIM_ROW);
    draw_score(booth, left, 7, "SCORE", score, WHITE);
    draw_level(booth, left, 10);
    draw_next(booth, right, SOLO_PANEL_COLS, PREVIEWS);
    draw_score(booth, left, 18, "BEST", view_best(view, score), score > view->best ? GOLD : PALE);

    draw_floor(booth);
    const char *hint = booth_item_hint(booth);
    label_centred(frame, booth->col + WELL_COLS, FLOOR_ROW, hint ? GOLD : WHITE, "%s",
                  hint ? hint : "MARATHON");
    draw_controls(booth);
    if (view->join_prompt && booth->blocks->phase != MATCH_OVER)
        label(frame, 1, HINT_ROW, GOLD, "RIVAL? %s", view->join_prompt);
}

void booth_draw_match_panels(const Booth *booth)
{
    const Side *side = booth->side;
    Frame *frame = booth->frame;
    bool computer = is_computer(booth);
    int col =
        booth->facing > 0 ? booth->col - 1 - MATCH_PANEL_COLS : booth->col + 2 * WELL_COLS + 1;
    draw_next(booth, col, MATCH_PANEL_COLS, MATCH_PREVIEWS);
    draw_hold(booth, col, MATCH_PANEL_COLS, 13);
    char title[16] = "";
    text_append(title, sizeof title, "LEVEL %d", side_level(side));
    booth_draw_plate(booth, grid_rect(col, 18, MATCH_PANEL_COLS, 2), title);
    label_centred(frame, col + MATCH_PANEL_COLS / 2, 19, PALE, "LINES %d", side->lines);

    draw_floor(booth);
    label(frame, booth->col, FLOOR_ROW, WHITE,
          computer            ? "COMPUTER"
          : booth->facing > 0 ? "PLAYER 1"
                              : "PLAYER 2");
    label_right(frame, booth->col + 2 * WELL_COLS, FLOOR_ROW, WHITE, "%07u", side->score);
    if (booth->blocks->phase == MATCH_OVER)
        return;
    const char *hint = computer ? booth->view->join_prompt : booth_item_hint(booth);
    if (hint)
        label_centred(frame, booth->col + WELL_COLS, HINT_ROW, GOLD, "%s%s",
                      computer ? "RIVAL? " : "", hint);
    else if (!computer)
        draw_controls(booth);
}
