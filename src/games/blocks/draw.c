// Lays out the stage, and draws what lies between the two sides of a match.
#include "games/blocks/draw.h"

enum { BETWEEN_COLS = 12 }; // from one well to the other
enum { MISSILE_TICKS = 22, MISSILE_TAIL = 5 };

// Alone, a well fills the tall stage's height; two share its width.
static Window tall_window(bool solo, bool left)
{
    Rect shown = grid_rect(SOLO_COL - 1, 0, 2 * WELL_COLS + 2, STAGE_ROWS);
    if (solo)
        return (Window){
            {TALL_STAGE.x, TALL_STAGE.y, shown.width * 13 / 8, shown.height * 13 / 8}, shown, 0};
    return (Window){
        {left ? TALL_STAGE.x : COLS(MIDDLE_COL), ROWS(7), shown.width, shown.height}, shown, 0};
}

// Across a table, each is drawn as the left one, for its own player.
static SideDrawing place_side(const Blocks *blocks, const GameView *view, Frame *frame, int seat)
{
    bool solo = blocks->side_count == 1;
    int player = solo ? 0 : seat ^ blocks->setup.swapped;
    bool left = player == 0 || view->face_to_face;
    return (SideDrawing){
        .blocks = blocks,
        .art = blocks->setup.content,
        .view = view,
        .side = &blocks->sides[seat],
        .effects = &blocks->effects[seat],
        .frame = frame,
        .seat = seat,
        .player = player,
        .window = tall_window(solo, left),
        .col = solo || frame_is_tall(frame) ? SOLO_COL
               : left                       ? LEFT_COL
                                            : RIGHT_COL,
        .facing = left ? 1 : -1,
        .colour = player == 0 ? RGB(0x48b0ff) : RGB(0xff9820),
    };
}

static bool sits_opposite(const SideDrawing *drawing)
{
    return drawing->view->face_to_face && drawing->seat == 1;
}

static Point on_stage(const SideDrawing *drawing, Point point)
{
    point = frame_is_tall(drawing->frame) ? window_place(drawing->window, point) : point;
    return sits_opposite(drawing) ? (Point){STAGE_WIDTH - point.x, STAGE_HEIGHT - point.y} : point;
}

static void draw_rounds_won(const SideDrawing *drawing, int row)
{
    for (int i = 0; i < ROUNDS_TO_WIN; i++) {
        bool won = i < drawing->blocks->wins[drawing->seat];
        int col = drawing->facing > 0 ? MIDDLE_COL - 5 + 2 * i : MIDDLE_COL + 4 - 2 * i;
        label(drawing->frame, slot_from(col, row, 1), won ? theme->gold : theme->soft,
              won ? "★" : "○");
    }
}

static void draw_scoreboard(const SideDrawing sides[PLAYERS])
{
    Frame *frame = sides->frame;
    int row = by_shape(frame, 1, -8);
    frame_layer(frame, LAYER_ACTORS, 0, 0);
    banner(frame, sides->view->banner, slot_around(MIDDLE_COL, row, BETWEEN_COLS),
           (BannerStyle){1, WHITE, theme->gold, WELL_DARK, .drop = 0}, _("VS"));
    frame_layer(frame, LAYER_SCENERY, 0, 0);
    frame_rect(frame, grid_rect(MIDDLE_COL - 6, row + 3, 12, 1), WELL_DARK);
    for (int seat = 0; seat < PLAYERS && !blocks_rival(sides->blocks); seat++)
        draw_rounds_won(&sides[seat], row + 3);
    for (int i = 0; i < RIVALS && blocks_rival(sides->blocks); i++)
        label(frame, slot_from(MIDDLE_COL - 5 + 2 * i, row + 3, 1),
              i <= sides->blocks->rung ? theme->gold : theme->soft,
              i < sides->blocks->rung    ? "★"
              : i == sides->blocks->rung ? "●"
                                         : "○");
    if (blocks_ticks_of_tide(sides->blocks) >= 0)
        draw_tag(frame, slot_around(MIDDLE_COL, row + 4, BETWEEN_COLS), WHITE, RGB(0xe01820),
                 _("HIGH TIDE!"));
    if (blocks_has_computer(sides->blocks))
        blocks_draw_opponent(&sides[1], row + 5);
}

// Across a table, each has their own tally, and no word is shared.
static void draw_own_tally(const SideDrawing *drawing)
{
    Frame *frame = drawing->frame;
    int row = by_shape(frame, 20, 5);
    frame_layer(frame, LAYER_SCENERY, 0, 0);
    frame_rect(frame, grid_rect(MIDDLE_COL - 6, row, 6, 1), WELL_DARK);
    draw_rounds_won(drawing, row);
    if (blocks_ticks_of_tide(drawing->blocks) >= 0)
        draw_tag(frame,
                 slot_around(by_shape(frame, MIDDLE_COL, MIDDLE_COL - 14),
                             by_shape(frame, row - 1, row), BETWEEN_COLS),
                 WHITE, RGB(0xe01820), _("HIGH TIDE!"));
}

// An attack arcs from the sender's well to the gauge in the rival's wall.
static void draw_missile(const SideDrawing *from, const SideDrawing *to)
{
    int age = from->effects->since[CUE_ATTACK];
    if (age > MISSILE_TICKS)
        return;
    Point start = on_stage(from, (Point){COLS(from->col) + WELL_WIDTH / 2,
                                         ROWS(FLOOR_ROW - from->effects->attack_row)});
    Point end = on_stage(
        to, (Point){COLS(to->col) + (to->facing > 0 ? WELL_WIDTH : 0), ROWS(FLOOR_ROW - 1)});
    frame_layer(from->frame, LAYER_ACTORS, 0, 0);
    for (int lag = min(age, MISSILE_TAIL); lag >= 0; lag--) {
        int x = lerp(start.x, end.x, age - lag, MISSILE_TICKS);
        int y = lerp(start.y, end.y, age - lag, MISSILE_TICKS) -
                sine((age - lag) * FULL_TURN / 2 / MISSILE_TICKS) * ROWS(5) / SINE_ONE;
        draw_disc(from->frame, x, y, lag < 2 ? 3 - lag : 1,
                  colour_mix(WHITE, from->colour, lag, 2));
    }
}

static void draw_side(const SideDrawing *drawing)
{
    Frame *frame = drawing->frame;
    if (sits_opposite(drawing))
        frame_face_other_way(frame);
    if (drawing->view->face_to_face)
        draw_own_tally(drawing);
    blocks_draw_panels(drawing);
    if (frame_is_tall(frame))
        frame_open_window(frame, drawing->window);
    blocks_draw_under_well(drawing);
    blocks_draw_well(drawing);
    blocks_draw_callouts(drawing);
    blocks_draw_stack(drawing);
    blocks_well_layer(drawing, LAYER_ACTORS);
    blocks_clip_to_well(drawing);
    particles_draw(&drawing->effects->particles, drawing->frame);
    blocks_draw_piece(drawing);
    blocks_draw_item_effects(drawing);
    blocks_draw_result(drawing);
    if (frame_is_tall(frame))
        frame_close_window(frame);
    if (sits_opposite(drawing))
        frame_face_other_way(frame);
}

void blocks_draw(const void *state, const GameView *view, Frame *frame)
{
    const Blocks *blocks = state;
    const SideDrawing sides[PLAYERS] = {place_side(blocks, view, frame, 0),
                                        place_side(blocks, view, frame, 1)};
    bool match = blocks->side_count == PLAYERS;
    blocks_draw_harbour(blocks, view, frame);
    if (blocks->rung == RIVALS) {
        blocks_draw_ending(sides);
        return;
    }
    if (match && !view->face_to_face)
        draw_scoreboard(sides);
    for (int seat = 0; seat <= match; seat++)
        draw_side(&sides[seat]);
    for (int seat = 0; seat < PLAYERS && match; seat++)
        draw_missile(&sides[seat], &sides[!seat]);
}
