#include "shell/view.h"

#include "base/utf8.h"
#include "engine/program.h"
#include "shell/table.h"
#include "ui/paragraph.h"

enum { USUAL_CREDIT_COLS = 12, MOST_CREDIT_COLS = 26, TALL_HINT_ROWS = 2 };

Colour view_pulse(const ShellView *view)
{
    return colour_pulse(view->clock, theme->soft, WHITE);
}

const char *view_with_price(const CabinetData *data, const char *call, char out[FORMAT_SIZE])
{
    const char *price = setting_text(&data->settings, SET_PRICE);
    return *price ? text_format(out, "%s · %s", call, price) : call;
}

const char *view_start_prompt(const ShellView *view)
{
    return view->affordable > 0 ? _("PRESS START") : view->coin_call;
}

// With a gap before it. Room is kept for a usual one, so that nothing moves as it changes.
static int credit_cols(const ShellView *view)
{
    return clamp(utf8_columns(view->credit) + 1, USUAL_CREDIT_COLS, MOST_CREDIT_COLS);
}

GameView view_for_game(const ShellView *view, const Match *match, bool joinable, const Frame *frame)
{
    return (GameView){
        .best = match->best,
        .join = !joinable || !table_seats_two(view->data, match->game) ? JOIN_NEVER
                : view->affordable > 0                                 ? JOIN_BY_START
                                                                       : JOIN_BY_COIN,
        .calm = !data_setting(view->data, SET_FLASHES),
        .colour_blind = data_setting(view->data, SET_COLOUR_BLIND),
        .in_characters = data_setting(view->data, SET_LOOK) == LOOK_TEXT,
        .face_to_face =
            match == view->played && !frame->is_text && table_is_shared(view->data, match),
        .ghost = match->ghost ? match->ghost->state : NULL,
        .banner = view->banner,
        .credit_cols = credit_cols(view),
    };
}

// An upright screen shows a game that cannot stand tall on the wide stage.
static StageShape stage_for(const Match *match, const Frame *frame)
{
    return frame->is_upright && match->game->stands_tall ? STAGE_TALL : STAGE_WIDE;
}

static void use_stage(Frame *frame, StageShape shape, bool upside_down)
{
    if (layer_is_miniature(frame_top(frame))) {
        frame_layer(frame, LAYER_SCENERY, 0, 0);
        return;
    }
    frame_use_stage(frame, shape);
    frame_turn_over(frame, upside_down);
}

void view_enter_match(const ShellView *view, const Match *match, Frame *frame)
{
    bool shared = view_for_game(view, match, false, frame).face_to_face;
    use_stage(frame, stage_for(match, frame), shared ? match->setup.swapped : view->upside_down);
}

void view_leave_match(const ShellView *view, Frame *frame)
{
    use_stage(frame, frame->is_upright ? STAGE_TALL : STAGE_WIDE, view->upside_down);
}

void view_fill_band(Frame *frame, int row, int rows, Colour colour)
{
    Rect band = grid_rect(stage_first_col(frame), row, stage_cols(frame), rows);
    if (frame_is_tall(frame) && !frame->is_text) {
        Point margin = frame_margin(frame);
        int above = row == stage_first_row(frame) ? margin.y : 0;
        int below = row + rows > stage_last_row(frame) ? margin.y : 0;
        frame_layer(frame, LAYER_BEZEL, 0, 0);
        frame_rect(frame,
                   (Rect){band.x - margin.x, band.y - above, band.width + 2 * margin.x,
                          band.height + above + below},
                   colour);
        frame_layer(frame, LAYER_SCENERY, 0, 0);
    } else {
        frame_layer(frame, LAYER_SCENERY, 0, 0);
        frame_rect(frame, band, colour);
    }
}

void view_draw_match(const ShellView *view, const Match *match, bool joinable, Frame *frame)
{
    GameView game_view = view_for_game(view, match, joinable, frame);
    view_enter_match(view, match, frame);
    match->game->draw(match->state, &game_view, frame);
    view_leave_match(view, frame);
}

void view_draw_played(const ShellView *view, const Match *match, Frame *frame)
{
    const Program *program = match->game->program;
    if (!program || program->kind != PROGRAM_TERMINAL || !view->dashboard->terminal) {
        view_draw_match(view, match, false, frame);
        return;
    }
    view_enter_match(view, match, frame);
    text_grid_draw(view->dashboard->terminal, frame);
    view_leave_match(view, frame);
}

void view_draw_credit(const ShellView *view, Frame *frame)
{
    int cols = min(utf8_columns(view->credit), MOST_CREDIT_COLS - 1);
    Slot slot =
        slot_before(stage_first_col(frame) + stage_cols(frame) - (cols < USUAL_CREDIT_COLS - 1),
                    stage_last_row(frame), cols);
    frame_layer(frame, LAYER_SCENERY, 0, 0);
    frame_rect(frame, grid_rect(slot.col, slot.row, cols, 1),
               view->refused ? theme->warning : theme->night);
    label(frame, slot, view->refused ? WHITE : theme->gold, view->credit);
}

int view_footer_row(const Frame *frame)
{
    return stage_last_row(frame) - by_shape(frame, 0, TALL_HINT_ROWS);
}

void view_draw_footer(const ShellView *view, const char *for_panel, const char *for_keyboard,
                      Frame *frame)
{
    const char *hint =
        for_keyboard && view->input->conditions[CONDITION_KEYBOARD] ? for_keyboard : for_panel;
    int row = view_footer_row(frame);
    view_fill_band(frame, row, stage_last_row(frame) + 1 - row, theme->night);
    if (frame_is_tall(frame))
        paragraph(frame, stage_slot(frame, row), TALL_HINT_ROWS, theme->soft, hint);
    else
        label(frame, slot_from(1, row, STAGE_COLS - 1 - credit_cols(view)), theme->soft, hint);
    view_draw_credit(view, frame);
}
