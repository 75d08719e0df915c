#include "games/snake/hud.h"

#include "base/utf8.h"
#include "canvas/shapes.h"
#include "ui/label.h"

enum { MOST_HEARTS = 5 };

// A dim caption and a bright number of `digits` places. Gives the column after it.
static int draw_figure(Frame *frame, int col, int row, const char *caption, int digits,
                       unsigned value)
{
    label(frame, col, row, DIM, "%s", caption);
    col += utf8_columns(caption) + 1;
    label(frame, col, row, WHITE, "%0*u", digits, value);
    return col + digits;
}

static void draw_pips(Frame *frame, int col, int row, const char32_t *lit_unlit, int lit, int count,
                      Colour colour)
{
    for (int i = 0; i < count; i++)
        frame_glyph(frame, COLS(col + i), ROWS(row), lit_unlit[i >= lit], i < lit ? colour : UNLIT,
                    NO_COLOUR);
}

static void draw_bar(Frame *frame, int col, int cols, int part, int whole, Colour colour)
{
    draw_gauge(frame, pixel_rect(2 * col, 4 * BOTTOM + 1, 2 * cols, 2), part, whole, colour, UNLIT);
}

static void draw_scores(const SnakeGame *game, const GameView *view, Frame *frame)
{
    uint32_t score = game->seats[0].score;
    draw_figure(frame, 2, TOP, "SCORE", 5, score);
    label(frame, STAGE_COLS - 12, TOP, DIM, "BEST");
    label(frame, STAGE_COLS - 7, TOP, score > view->best ? GOLD : WHITE, "%05u",
          view_best(view, score));
}

static void draw_classic_bars(const SnakeGame *game, const GameView *view, Frame *frame)
{
    int length = game->field.snakes[0].length, whole = game->field.level->floor_count;
    int speed = snake_speed(game);
    draw_scores(game, view, frame);
    draw_figure(frame, 25, TOP, "LENGTH", 3, (unsigned)length);
    label(frame, 45, TOP, DIM, "SPEED");
    label(frame, 51, TOP, WHITE, "%d.%d", speed / 100, speed / 10 % 10);
    label(frame, 2, BOTTOM, DIM, "FILLED");
    draw_bar(frame, 9, 50, length, whole, skin_of(game, view, 0)->of['B']);
    label(frame, 60, BOTTOM, WHITE, "%d%%", length * 100 / whole);
}

static void draw_maze_bars(const SnakeGame *game, const GameView *view, Frame *frame)
{
    const Field *field = &game->field;
    Colour red = skin_of(game, view, 0)->of['R'];
    draw_scores(game, view, frame);
    int col = draw_figure(frame, 18, TOP, "MAZE", 2, (unsigned)game->stage + 1);
    label(frame, col + 2, TOP, GOLD, "%s", field->level->name);
    label(frame, 52, TOP, DIM, "LIVES");
    if (game->lives > MOST_HEARTS)
        label(frame, 58, TOP, red, "♥×%d", game->lives);
    else
        draw_pips(frame, 58, TOP, U"♥·", game->lives, MOST_HEARTS, red);

    label(frame, 2, BOTTOM, DIM, "APPLES");
    label_right(frame, 14, BOTTOM, WHITE, "%d/%d", game->seats[0].apples, field->level->apples);
    draw_pips(frame, 15, BOTTOM, U"●○", game->seats[0].apples, field->level->apples, red);
    if (field->bonus == NO_TILE)
        return;
    draw_figure(frame, 46, BOTTOM, "BONUS", 3, (unsigned)snake_bonus_points(field));
    draw_bar(frame, 56, 10, field->bonus_left, BONUS_STEPS, GOLD);
}

static void draw_duellist(const SnakeGame *game, const GameView *view, int index, Frame *frame)
{
    const Seat *seat = &game->seats[index];
    const Palette *skin = skin_of(game, view, index);
    int wins = game->setup.options[OPTION_WINS];
    int col = stands_right(game, index) ? STAGE_COLS - 27 - wins : 2;
    label(frame, col, TOP, skin->of['B'], "%s %s", index == 0 ? "◆" : "○", name_of(game, index));
    label(frame, col + 6, TOP, WHITE, "%05u", seat->score);
    label(frame, col + 13, TOP, skin->of['R'], "●");
    label(frame, col + 15, TOP, WHITE, "%d/%d", seat->apples, game->field.level->apples);
    label(frame, col + 21, TOP, DIM, "WON");
    draw_pips(frame, col + 25, TOP, U"★·", seat->wins, wins, GOLD);
}

static void draw_duel_bars(const SnakeGame *game, const GameView *view, Frame *frame)
{
    for (int seat = 0; seat < PLAYERS; seat++)
        draw_duellist(game, view, seat, frame);
    draw_figure(frame, MIDDLE - 4, TOP, "ROUND", 1, (unsigned)game->stage + 1);
    label(frame, 2, BOTTOM, GOLD, "%s", game->field.level->name);
    if (view->join_prompt && is_computer(game, 1) && !game->ended)
        label_centred(frame, MIDDLE, BOTTOM, DIM, "%s: %s TO JOIN",
                      stands_right(game, 1) ? "2P" : "1P", view->join_prompt);
}

void snake_draw_hud(const SnakeGame *game, const GameView *view, Frame *frame)
{
    frame_layer(frame, LAYER_SCENERY, 0, 0);
    frame_rect(frame, grid_rect(0, TOP, STAGE_COLS, 1), BAR);
    frame_rect(frame, grid_rect(0, BOTTOM, STAGE_COLS, 1), BAR);
    if (game->setup.mode == MODE_CLASSIC)
        draw_classic_bars(game, view, frame);
    else if (game->setup.mode == MODE_MAZE)
        draw_maze_bars(game, view, frame);
    else
        draw_duel_bars(game, view, frame);
}
