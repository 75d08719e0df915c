// Lays out the stage, and draws what lies between the two sides of a match.
#include "games/blocks/draw.h"

enum { BETWEEN_COLS = 12 }; // from one well to the other
enum { MISSILE_TICKS = 22, MISSILE_TAIL = 5 };

static SideDrawing place_side(const Blocks *blocks, const GameView *view, Frame *frame, int seat)
{
    bool solo = blocks->side_count == 1, left = solo || (seat == 0) != blocks->setup.swapped;
    return (SideDrawing){
        .blocks = blocks,
        .art = blocks->setup.content,
        .view = view,
        .side = &blocks->sides[seat],
        .effects = &blocks->effects[seat],
        .frame = frame,
        .seat = seat,
        .col = solo   ? SOLO_COL
               : left ? LEFT_COL
                      : RIGHT_COL,
        .facing = left ? 1 : -1,
        .colour = left ? RGB(0x48b0ff) : RGB(0xff9820),
    };
}

static void draw_rounds_won(const SideDrawing *drawing)
{
    for (int i = 0; i < ROUNDS_TO_WIN; i++) {
        bool won = i < drawing->blocks->wins[drawing->seat];
        int col = drawing->facing > 0 ? MIDDLE_COL - 5 + 2 * i : MIDDLE_COL + 4 - 2 * i;
        label(drawing->frame, slot_from(col, 4, 1), won ? theme->gold : theme->soft,
              won ? "★" : "○");
    }
}

static void draw_scoreboard(const SideDrawing sides[PLAYERS])
{
    Frame *frame = sides->frame;
    frame_layer(frame, LAYER_ACTORS, 0, 0);
    banner(frame, sides->view->banner, slot_around(MIDDLE_COL, 1, BETWEEN_COLS),
           (BannerStyle){1, WHITE, theme->gold, WELL_DARK, .drop = 0}, _("VS"));
    frame_layer(frame, LAYER_SCENERY, 0, 0);
    frame_rect(frame, grid_rect(MIDDLE_COL - 6, 4, 12, 1), WELL_DARK);
    for (int seat = 0; seat < PLAYERS && !blocks_rival(sides->blocks); seat++)
        draw_rounds_won(&sides[seat]);
    for (int i = 0; i < RIVALS && blocks_rival(sides->blocks); i++)
        label(frame, slot_from(MIDDLE_COL - 5 + 2 * i, 4, 1),
              i <= sides->blocks->rung ? theme->gold : theme->soft,
              i < sides->blocks->rung    ? "★"
              : i == sides->blocks->rung ? "●"
                                         : "○");
    if (blocks_ticks_of_tide(sides->blocks) >= 0)
        draw_tag(frame, slot_around(MIDDLE_COL, 5, BETWEEN_COLS), WHITE, RGB(0xe01820),
                 _("HIGH TIDE!"));
    if (blocks_has_computer(sides->blocks))
        blocks_draw_opponent(&sides[1]);
}

// An attack arcs from the sender's well to the gauge in the rival's wall.
static void draw_missile(const SideDrawing *from, const SideDrawing *to)
{
    int age = from->effects->since[CUE_ATTACK];
    if (age > MISSILE_TICKS)
        return;
    int start_y = ROWS(FLOOR_ROW - from->effects->attack_row);
    int end_x = COLS(to->col) + (to->facing > 0 ? WELL_WIDTH : 0);
    frame_layer(from->frame, LAYER_ACTORS, 0, 0);
    for (int lag = min(age, MISSILE_TAIL); lag >= 0; lag--) {
        int x = lerp(COLS(from->col) + WELL_WIDTH / 2, end_x, age - lag, MISSILE_TICKS);
        int y = lerp(start_y, ROWS(FLOOR_ROW - 1), age - lag, MISSILE_TICKS) -
                sine((age - lag) * FULL_TURN / 2 / MISSILE_TICKS) * ROWS(5) / SINE_ONE;
        draw_disc(from->frame, x, y, lag < 2 ? 3 - lag : 1,
                  colour_mix(WHITE, from->colour, lag, 2));
    }
}

static void draw_side(const SideDrawing *drawing)
{
    blocks_draw_panels(drawing);
    blocks_draw_well(drawing);
    blocks_draw_callouts(drawing);
    blocks_draw_stack(drawing);
    blocks_well_layer(drawing, LAYER_ACTORS);
    blocks_clip_to_well(drawing);
    particles_draw(&drawing->effects->particles, drawing->frame);
    blocks_draw_piece(drawing);
    blocks_draw_item_effects(drawing);
    blocks_draw_result(drawing);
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
    if (match)
        draw_scoreboard(sides);
    for (int seat = 0; seat <= match; seat++)
        draw_side(&sides[seat]);
    for (int seat = 0; seat < PLAYERS && match; seat++)
        draw_missile(&sides[seat], &sides[!seat]);
}
