#include "shell/view.h"

#include "base/utf8.h"
#include "engine/program.h"

enum { USUAL_CREDIT_COLS = 12, MOST_CREDIT_COLS = 26 };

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

GameView view_for_game(const ShellView *view, const Match *match, bool joinable)
{
    return (GameView){
        .best = match->best,
        .join = !joinable              ? JOIN_NEVER
                : view->affordable > 0 ? JOIN_BY_START
                                       : JOIN_BY_COIN,
        .calm = !data_setting(view->data, SET_FLASHES),
        .colour_blind = data_setting(view->data, SET_COLOUR_BLIND),
        .in_characters = data_setting(view->data, SET_LOOK) == LOOK_TEXT,
        .ghost = match->ghost ? match->ghost->state : NULL,
        .banner = view->banner,
        .credit_cols = credit_cols(view),
    };
}

void view_draw_match(const ShellView *view, const Match *match, bool joinable, Frame *frame)
{
    GameView game_view = view_for_game(view, match, joinable);
    match->game->draw(match->state, &game_view, frame);
    frame_layer(frame, LAYER_SCENERY, 0, 0);
}

void view_draw_played(const ShellView *view, const Match *match, Frame *frame)
{
    const Program *program = match->game->program;
    if (program && program->kind == PROGRAM_TERMINAL && view->dashboard->terminal)
        text_grid_draw(view->dashboard->terminal, frame);
    else
        view_draw_match(view, match, false, frame);
    frame_layer(frame, LAYER_SCENERY, 0, 0);
}

void view_draw_credit(const ShellView *view, Frame *frame)
{
    int cols = min(utf8_columns(view->credit), MOST_CREDIT_COLS - 1);
    Slot slot = slot_before(STAGE_COLS - (cols < USUAL_CREDIT_COLS - 1), LAST_ROW, cols);
    frame_layer(frame, LAYER_SCENERY, 0, 0);
    frame_rect(frame, grid_rect(slot.col, slot.row, cols, 1),
               view->refused ? theme->warning : theme->night);
    label(frame, slot, view->refused ? WHITE : theme->gold, view->credit);
}

void view_draw_footer(const ShellView *view, const char *for_panel, const char *for_keyboard,
                      Frame *frame)
{
    bool keys = for_keyboard && view->input->conditions[CONDITION_KEYBOARD];
    frame_layer(frame, LAYER_SCENERY, 0, 0);
    frame_rect(frame, grid_rect(0, LAST_ROW, STAGE_COLS, 1), theme->night);
    label(frame, slot_from(1, LAST_ROW, STAGE_COLS - 1 - credit_cols(view)), theme->soft,
          keys ? for_keyboard : for_panel);
    view_draw_credit(view, frame);
}
