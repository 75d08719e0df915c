// What is said over the field before and after each maze or round.
#include "base/text.h"
#include "base/utf8.h"
#include "canvas/shapes.h"
#include "games/snake/hud.h"
#include "ui/label.h"

enum { NOTICE_ROWS = 5 };

typedef struct {
    char headline[24], detail[128];
    Colour colour;
} Notice;

static Notice ready_notice(const SnakeGame *game)
{
    const Level *level = game->field.level;
    bool maze = game->setup.mode == MODE_MAZE;
    Notice notice = {.colour = GOLD};
    text_append(notice.headline, sizeof notice.headline, "%s %d", maze ? "MAZE" : "ROUND",
                game->stage + 1);
    text_append(notice.detail, sizeof notice.detail, maze ? "%s: eat %d" : "%s: first to %d",
                level->name, level->apples - game->seats[0].apples);
    return notice;
}

static Notice maze_notice(const SnakeGame *game)
{
    if (game->phase == PHASE_CRASHED) {
        Notice notice = {"OUCH!", .colour = RGB(0xff7058)};
        text_append(notice.detail, sizeof notice.detail, "%d %s left", game->lives,
                    game->lives == 1 ? "life" : "lives");
        return notice;
    }
    Notice notice = {"CLEAR!", .colour = GOLD};
    text_append(notice.detail, sizeof notice.detail, "+%d%s", (game->stage + 1) * MAZE_POINTS,
                (game->stage + 1) % MAZES_PER_LIFE == 0 ? " and an extra life" : "");
    return notice;
}

static Notice round_notice(const SnakeGame *game, const GameView *view)
{
    int winner = game->round_winner;
    if (winner == NOBODY)
        return (Notice){"DRAW", "Both crashed", DIM};
    Notice notice = {.colour = skin_of(game, view, winner)->of['B']};
    text_append(notice.headline, sizeof notice.headline, "%s WINS", name_of(game, winner));
    if (game->phase == PHASE_CRASHED)
        text_append(notice.detail, sizeof notice.detail, "%s crashed", name_of(game, !winner));
    else
        text_append(notice.detail, sizeof notice.detail, "First to %d", game->seats[winner].apples);
    return notice;
}

// It slides in over the half of the field that the first snake's head is not in.
static void draw_plaque(const SnakeGame *game, const Notice *notice, int shown, Frame *frame)
{
    const BannerFont *font = game->content->banner;
    bool low = tile_row(head_tile(&game->field.snakes[0])) < GRID_ROWS / 2 - 1;
    int cols = max(banner_width(font, 1, notice->headline) / COLS(1), utf8_columns(notice->detail));
    int half = cols / 2 + 4, rows = NOTICE_ROWS + 1;
    int y = low ? ease_out(STAGE_HEIGHT, ROWS(BOTTOM - 1 - rows), shown, 12)
                : ease_out(-ROWS(rows), ROWS(2), shown, 12);
    frame_layer(frame, LAYER_ACTORS, 0, y);
    draw_panel(frame, grid_rect(MIDDLE - half, 0, 2 * half, rows), BORDER_ROUND, notice->colour,
               BAR);
    banner_draw_centred(frame, font, COLS(MIDDLE), ROWS(1),
                        (BannerStyle){1, WHITE, notice->colour, UNLIT}, notice->headline);
    label_centred(frame, MIDDLE, NOTICE_ROWS - 1, WHITE, "%s", notice->detail);
}

static void draw_name_tags(const SnakeGame *game, const GameView *view, Frame *frame)
{
    for (int seat = 0; seat < game->field.snake_count; seat++) {
        const Snake *snake = &game->field.snakes[seat];
        Colour colour = skin_of(game, view, seat)->of['L'];
        Point head = tile_middle(head_tile(snake));
        Point arrow = point_towards(head, next_heading_of(snake),
                                    TILE + DOT + sine(game->phase_ticks * 8) / 5);
        frame_glyph_around(frame, arrow, U"▶▼◀▲"[next_heading_of(snake)], colour);
        if (game->setup.mode == MODE_DUEL)
            label_at(frame, head.x - COLS(1), head.y - 2 * TILE - TILE / 2, BAR, colour,
                     name_of(game, seat));
    }
}

void snake_draw_notice(const SnakeGame *game, const GameView *view, Frame *frame)
{
    const int reading_ticks = READY_TICKS - 25, aftermath_ticks = 30;
    if (game->ended || game->phase == PHASE_MOVING)
        return;
    if (game->phase == PHASE_READY) {
        Notice notice = ready_notice(game);
        draw_name_tags(game, view, frame);
        draw_plaque(game, &notice, reading_ticks - game->phase_ticks, frame);
        return;
    }
    Notice notice = game->setup.mode == MODE_MAZE ? maze_notice(game) : round_notice(game, view);
    draw_plaque(game, &notice, game->phase_ticks - aftermath_ticks, frame);
}
