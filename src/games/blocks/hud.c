// The panels beside a well, the lines under it, and the call-outs and the result within it.
#include <string.h>

#include "base/utf8.h"
#include "games/blocks/draw.h"
#include "ui/paragraph.h"

#define PLATE RGB(0x14142c)

enum { SLOT_ROWS = 3, MATCH_PREVIEWS = 3 };

static bool is_computer(const SideDrawing *drawing)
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
        label(drawing->frame, slot_centred(col, row + 2, cols), theme->soft,
              !side->rules.modern    ? _("CLASSIC")
              : is_computer(drawing) ? _("empty")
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

// A large number over ten pips and the count of lines. `at` is in cells.
static void draw_dial(const SideDrawing *drawing, Point at, const char *title, int number, int pips,
                      Colour colour)
{
    blocks_draw_plate(drawing, grid_rect(at.x, at.y, SOLO_PANEL_COLS, 7), title);
    banner(drawing->frame, drawing->view->banner, slot_centred(at.x, at.y + 1, SOLO_PANEL_COLS),
           (BannerStyle){1, WHITE, colour, BLACK, .drop = PIXELS(2)}, FORMAT("%d", number));
    draw_pips(drawing, slot_from(at.x + 1, at.y + 5, LINES_PER_LEVEL), pips, colour);
    draw_figure(drawing, slot_from(at.x + 1, at.y + 6, SOLO_PANEL_COLS - 2), theme->soft,
                _("LINES"), FORMAT("%d", drawing->side->lines));
}

static void draw_score(const SideDrawing *drawing, int col, int row, const char *title,
                       const char *figure, Colour colour)
{
    blocks_draw_plate(drawing, grid_rect(col, row, SOLO_PANEL_COLS, 2), title);
    label(drawing->frame, slot_centred(col, row + 1, SOLO_PANEL_COLS), colour, figure);
}

static void draw_charge(const SideDrawing *drawing, int col, int row, int cols)
{
    const Side *side = drawing->side;
    if (!side->rules.items)
        return;
    blocks_draw_plate(drawing, grid_rect(col, row, cols, 2), _("ITEM"));
    int lit = side->charge * (cols - 2) / rules_item_price(&side->rules, side_level(side));
    draw_pips(drawing, slot_from(col + 1, row + 1, cols - 2), lit, RGB(0x70f0d0));
}

// In place of the level: the lines or the seconds that are left.
static void draw_countdown(const SideDrawing *drawing, int col, int row)
{
    const Blocks *blocks = drawing->blocks;
    bool sprint = blocks->setup.mode == MODE_SPRINT;
    int whole = sprint ? SPRINT_LINES : ULTRA_TICKS / TICKS_PER_SECOND;
    int left =
        max(0, whole - (sprint ? drawing->side->lines : blocks->played_ticks / TICKS_PER_SECOND));
    Colour colour = left <= 10 ? DANGER_RED : theme->gold;
    draw_dial(drawing, (Point){col, row}, sprint ? _("TO GO") : _("SECONDS"), left,
              (left * LINES_PER_LEVEL + whole - 1) / whole, colour);
}

static void draw_solo_figures(const SideDrawing *drawing, int col)
{
    const Side *side = drawing->side;
    const GameView *view = drawing->view;
    int mode = drawing->blocks->setup.mode;
    if (mode == MODE_SPRINT) {
        draw_score(drawing, col, 7, _("TIME"),
                   game_time_text(blocks_hundredths(drawing->blocks->played_ticks),
                                  (char[FORMAT_SIZE]){0}),
                   WHITE);
        draw_score(drawing, col, 18, _("BEST"), game_time_text(view->best, (char[FORMAT_SIZE]){0}),
                   theme->soft);
    } else {
        draw_score(drawing, col, 7, _("SCORE"), FORMAT("%08u", side->score), WHITE);
        draw_score(drawing, col, 18, _("BEST"), FORMAT("%08u", view_best(view, side->score)),
                   side->score > view->best ? theme->gold : theme->soft);
    }
    if (mode == MODE_MARATHON)
        draw_dial(drawing, (Point){col, 10}, FORMAT(_("LEVEL %d"), side_level(side)),
                  side_level(side), side->lines % LINES_PER_LEVEL, theme->gold);
    else
        draw_countdown(drawing, col, 10);
}

static void draw_solo_panels(const SideDrawing *drawing)
{
    static const char *const names[] = {
        [MODE_MARATHON] = N_("MARATHON"), [MODE_SPRINT] = N_("SPRINT"), [MODE_ULTRA] = N_("ULTRA")};
    const Blocks *blocks = drawing->blocks;
    const GameView *view = drawing->view;
    int left = drawing->col - 2 - SOLO_PANEL_COLS, right = drawing->col + 2 * WELL_COLS + 2;
    draw_hold(drawing, left, SOLO_PANEL_COLS, RIM_ROW);
    draw_solo_figures(drawing, left);
    draw_next(drawing, right, SOLO_PANEL_COLS, PREVIEWS);
    draw_charge(drawing, right, 19, SOLO_PANEL_COLS);

    const char *hint = blocks_item_hint(drawing),
               *words = hint ? hint : _(names[blocks->setup.mode]);
    draw_floor(drawing, utf8_columns(words));
    label(drawing->frame, under_well(drawing, FLOOR_ROW), hint ? theme->gold : WHITE, words);
    draw_controls(drawing);
    if (view->join && blocks->setup.mode == MODE_MARATHON && blocks->phase != MATCH_OVER)
        label(drawing->frame, slot_from(1, HINT_ROW, drawing->col - 2), theme->gold,
              invitation(view));
}

static void draw_match_panels(const SideDrawing *drawing)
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
    label(frame, slot_centred(col, 19, MATCH_PANEL_COLS), theme->soft,
          FORMAT(_("LINES %d"), side->lines));

    draw_charge(drawing, col, 20, MATCH_PANEL_COLS);
    draw_floor(drawing, 2 * WELL_COLS);
    draw_figure(drawing, under_well(drawing, FLOOR_ROW), WHITE,
                computer ? _(blocks_rival(drawing->blocks) ? blocks_rival(drawing->blocks)->name
                                                           : N_("COMPUTER"))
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

void blocks_draw_panels(const SideDrawing *drawing)
{
    (drawing->blocks->side_count == 1 ? draw_solo_panels : draw_match_panels)(drawing);
}

enum { CALL_TICKS = 80, GO_TICKS = 30, POP_TICKS = 8, FADE_TICKS = 12, FADE_STEPS = 2 };
enum { RESULT_DELAY = 30 };

// `row` counts down from the well's rim.
static Slot across_well(int row)
{
    return slot_around(WELL_COLS, row - WELL_DEPTH, 2 * WELL_COLS);
}

// In a few steps, as each one has to be painted.
static Colour faded(Colour colour, int ticks_left)
{
    return colour_mix(WELL_DARK, colour, 1 + ticks_left * FADE_STEPS / FADE_TICKS, FADE_STEPS + 1);
}

static void shout(const SideDrawing *drawing, int row, int age, int ticks, Colour colour,
                  const char *word)
{
    BannerStyle style = {1, faded(WHITE, ticks - age), faded(colour, ticks - age), BLACK,
                         .drop = ease_out(TILE / 2, 0, age, POP_TICKS)};
    banner(drawing->frame, drawing->view->banner, across_well(row), style, word);
}

static void say(const SideDrawing *drawing, int row, Colour colour, const char *text)
{
    label(drawing->frame, across_well(row), colour, text);
}

static void draw_award(const SideDrawing *drawing, Award award, int age)
{
    static const char *const sizes[][QUAD + 1] = {
        {NULL, N_("SINGLE"), N_("DOUBLE"), N_("TRIPLE")},
        {N_("MINI"), N_("MINI SINGLE"), N_("MINI DOUBLE"), N_("MINI TRIPLE")}};
    const char *size = sizes[award.spin == SPIN_MINI][award.lines];
    int left = CALL_TICKS - age, row = 7;
    if (award.all_clear) {
        shout(drawing, 4, age, CALL_TICKS, theme->gold, _("CLEAR"));
        say(drawing, 3, faded(theme->gold, left), _("A L L"));
    } else if (award.spin != SPIN_NONE) {
        shout(drawing, 4, age, CALL_TICKS, RGB(0xd070ff), _("T-SPIN"));
    } else if (award.lines == QUAD) {
        shout(drawing, 4, age, CALL_TICKS, RGB(0x20c8e8), _("QUAD!"));
    } else if (award.combo >= 3) {
        shout(drawing, 4, age, CALL_TICKS, RGB(0x48d048), _("COMBO"));
    }
    if (size)
        say(drawing, row++, faded(WHITE, left), _(size));
    if (award.back_to_back)
        say(drawing, row++, faded(RGB(0xff90c0), left), _("BACK-TO-BACK"));
    if (award.combo > 0)
        say(drawing, row++, faded(RGB(0x80f080), left), FORMAT(_("COMBO %d"), award.combo));
    say(drawing, row, faded(theme->gold, left), FORMAT("+%d", award.points));
}

// They are drawn behind the tiles, so that they never hide the game.
void blocks_draw_callouts(const SideDrawing *drawing)
{
    const Blocks *blocks = drawing->blocks;
    const Effects *effects = drawing->effects;
    blocks_well_layer(drawing, LAYER_ACTORS);
    if (blocks->phase == MATCH_READY) {
        const Rival *rival = blocks_rival(blocks);
        shout(drawing, 7, blocks->phase_ticks, blocks_ready_ticks(blocks) + FADE_TICKS,
              drawing->colour, _("READY"));
        if (blocks->side_count == PLAYERS)
            say(drawing, 5, theme->soft,
                rival ? FORMAT(_("RIVAL %d OF %d"), blocks->rung + 1, RIVALS)
                      : FORMAT(_("ROUND %d"), blocks->round));
        if (rival && is_computer(drawing))
            paragraph(drawing->frame, across_well(11), 4, theme->gold, _(rival->habit));
    }
    if (blocks->phase != MATCH_PLAYING)
        return;
    if (blocks->phase_ticks < GO_TICKS)
        shout(drawing, 7, blocks->phase_ticks, GO_TICKS, theme->gold, _("GO!"));
    if (effects->since_call < CALL_TICKS)
        draw_award(drawing, effects->called, effects->since_call);
    if (effects->since[CUE_LEVEL_UP] < CALL_TICKS)
        say(drawing, 2, faded(theme->gold, CALL_TICKS - effects->since[CUE_LEVEL_UP]),
            FORMAT(_("★ LEVEL %d ★"), side_level(drawing->side)));
    if (effects->since[CUE_EARN] < CALL_TICKS)
        say(drawing, 1, faded(RGB(0x70f0d0), CALL_TICKS - effects->since[CUE_EARN]),
            _("ITEM EARNED"));
    if (effects->since[CUE_CANCEL] < CALL_TICKS)
        say(drawing, 11, faded(drawing->colour, CALL_TICKS - effects->since[CUE_CANCEL]),
            _("BLOCKED"));
}

// It keeps to the top and foot of the well, as the shell's panel covers the middle.
void blocks_draw_result(const SideDrawing *drawing)
{
    const Blocks *blocks = drawing->blocks;
    int age = blocks->phase_ticks - RESULT_DELAY;
    if (blocks->side_count == 1 || blocks->phase <= MATCH_PLAYING || age < 0)
        return;
    bool won = blocks_has_won(blocks, drawing->seat);
    bool lost = blocks_has_won(blocks, !drawing->seat);
    blocks_well_layer(drawing, LAYER_SCENERY);
    frame_rect(drawing->frame, (Rect){0, -WELL_DEPTH * TILE, WELL_WIDTH, 4 * TILE},
               colour_mix(WELL_DARK, won ? theme->gold : theme->soft, 1, 6));
    blocks_well_layer(drawing, LAYER_ACTORS);
    shout(drawing, 1, age, LONG_AGO, won ? theme->gold : RGB(0x7078a8),
          won    ? _("WIN!")
          : lost ? _("LOSE")
                 : _("DRAW"));

    if (won && blocks->phase == MATCH_OVER) {
        const Sprite *cup =
            drawing->view->in_characters ? drawing->art->text_cup : drawing->art->cup;
        blocks_clip_to_well(drawing);
        sprite_draw(drawing->frame, cup, (WELL_WIDTH - PIXELS(cup->width)) / 2,
                    ease_out(0, -PIXELS(cup->height), age, 3 * POP_TICKS));
    }
}
