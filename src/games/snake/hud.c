// The rows above and below the field, and what is said over it between mazes or rounds.
#include "games/snake/snake.h"
#include "ui/notice.h"
#include "ui/status_line.h"

enum { MOST_HEARTS = 5, MOST_PIPS = 12, READING_TICKS = READY_TICKS - 15, AFTERMATH_TICKS = 30 };

// For the left of the panel, the right, and the computer.
static const struct {
    const char *name, *wins, *crashed, *joins[JOIN_BY_COIN + 1];
} players[] = {
    {N_("1P"),
     N_("1P WINS"),
     N_("1P crashed"),
     {NULL, N_("1P: PRESS START TO JOIN"), N_("1P: INSERT COIN TO JOIN")}},
    {N_("2P"),
     N_("2P WINS"),
     N_("2P crashed"),
     {NULL, N_("2P: PRESS START TO JOIN"), N_("2P: INSERT COIN TO JOIN")}},
    {N_("CPU"), N_("CPU WINS"), N_("CPU crashed"), {NULL}},
};

static int player_in(const SnakeGame *game, int seat)
{
    return is_computer(game, seat) ? PLAYERS : stands_right(game, seat);
}

static void add_scores(const SnakeGame *game, const GameView *view, StatusLine *top)
{
    uint32_t score = game->seats[0].score;
    status_figure(top, _("SCORE"), theme->bright, FORMAT("%05u", score));
    top->side = ALIGN_RIGHT;
    status_figure(top, _("BEST"), score > view->best ? theme->gold : theme->bright,
                  FORMAT("%05u", view_best(view, score)));
    top->side = ALIGN_CENTRE;
}

static void add_chain(const SnakeGame *game, StatusLine *bottom)
{
    Colour colour = game->chain == 1
                        ? theme->soft
                        : colour_mix(theme->gold, RGB(0xff7040), game->chain, LONGEST_CHAIN);
    bottom->side = ALIGN_RIGHT;
    status_figure(bottom, _("CHAIN"), colour, FORMAT("x%d", game->chain));
    status_gauge(bottom, 16, game->chain_left, max(1, game->chain_ticks), colour);
}

static void add_classic(const SnakeGame *game, const GameView *view, StatusLine *top,
                        StatusLine *bottom)
{
    int length = game->field.snakes[0].length, whole = game->field.level->floor_count;
    int speed = snake_speed(game);
    add_scores(game, view, top);
    status_figure(top, _("LENGTH"), theme->bright, FORMAT("%03d", length));
    status_figure(top, _("SPEED"), theme->bright, FORMAT("%2d.%d", speed / 100, speed / 10 % 10));
    status_figure(bottom, _("FILLED"), theme->bright, FORMAT("%3d%%", length * 100 / whole));
    status_gauge(bottom, 24, length, whole, skin_of(game, view, 0)->of['B']);
    add_chain(game, bottom);
}

static void add_maze(const SnakeGame *game, const GameView *view, StatusLine *top,
                     StatusLine *bottom)
{
    const Field *field = &game->field;
    int eaten = game->seats[0].apples;
    Colour red = skin_of(game, view, 0)->of['R'];
    add_scores(game, view, top);
    status_figure(top, _("MAZE"), theme->bright, FORMAT("%02d", game->stage + 1));
    status_value(top, theme->gold, _(field->level->name));
    status_figure(top, _("LIVES"), red,
                  game->lives > MOST_HEARTS ? FORMAT("♥×%d", game->lives) : NULL);
    if (game->lives <= MOST_HEARTS)
        status_pips(top, U"♥·", game->lives, MOST_HEARTS, red);

    status_figure(bottom, _("APPLES"), theme->bright,
                  FORMAT("%2d/%d", eaten, field->level->apples));
    if (field->level->apples <= MOST_PIPS)
        status_pips(bottom, U"●○", eaten, field->level->apples, red);
    if (field->bonus != NO_TILE)
        status_figure(bottom, _("FRUIT"), theme->gold,
                      FORMAT("%d", game->chain * snake_bonus_points(field)));
    add_chain(game, bottom);
}

static void add_duellist(const SnakeGame *game, const GameView *view, int index, StatusLine *line)
{
    const Seat *seat = &game->seats[index];
    const Colour *skin = skin_of(game, view, index)->of;
    status_text(line, skin['B'],
                FORMAT("%s %s", index == 0 ? "◆" : "○", _(players[player_in(game, index)].name)));
    status_value(line, theme->bright, FORMAT("%05u", seat->score));
    status_text(line, skin['R'], "●");
    status_value(line, theme->bright, FORMAT("%d/%d", seat->apples, game->field.level->apples));
    status_figure(line, _("WON"), theme->bright, NULL);
    status_pips(line, U"★·", seat->wins, game->setup.options[OPTION_WINS], theme->gold);
}

static void add_duel(const SnakeGame *game, const GameView *view, StatusLine *top,
                     StatusLine *bottom)
{
    for (int seat = 0; seat < PLAYERS; seat++) {
        top->side = stands_right(game, seat) ? ALIGN_RIGHT : ALIGN_LEFT;
        add_duellist(game, view, seat, top);
    }
    top->side = ALIGN_CENTRE;
    status_figure(top, _("ROUND"), theme->bright, FORMAT("%d", game->stage + 1));
    status_text(bottom, theme->gold, _(game->field.level->name));
    bottom->side = ALIGN_CENTRE;
    if (view->join && is_computer(game, 1) && !game->ended)
        status_text(bottom, theme->soft, _(players[stands_right(game, 1)].joins[view->join]));
}

// Each has their own figures along their own edge.
static void draw_facing_status(const SnakeGame *game, const GameView *view, Frame *frame)
{
    for (int seat = 0; seat < PLAYERS; seat++) {
        StatusLine line = {0};
        stage_fill_rows(frame, stage_last_row(frame), 1, theme->night);
        add_duellist(game, view, seat, &line);
        status_figure(&line, _("ROUND"), theme->bright, FORMAT("%d", game->stage + 1));
        status_draw(&line, frame,
                    frame_is_tall(frame) ? stage_slot(frame, stage_last_row(frame) - 1)
                                         : view_last_row(view, frame),
                    theme->night);
        frame_face_other_way(frame);
    }
}

void snake_draw_status(const SnakeGame *game, const GameView *view, Frame *frame)
{
    static void (*const adders[])(const SnakeGame *, const GameView *, StatusLine *,
                                  StatusLine *) = {add_classic, add_maze, add_duel};
    if (view->face_to_face) {
        draw_facing_status(game, view, frame);
        return;
    }
    StatusLine top = {0}, bottom = {0};
    Slot first =
        slot_from(stage_first_col(frame) + 1, stage_first_row(frame), stage_cols(frame) - 2);
    adders[game->setup.mode](game, view, &top, &bottom);
    if (frame_is_tall(frame)) {
        StatusLine second = status_split_off(&top, game->setup.mode == MODE_DUEL ? ALIGN_RIGHT
                                                                                 : ALIGN_CENTRE),
                   third = status_split_off(&bottom, ALIGN_LEFT);
        status_draw(&second, frame, stage_slot(frame, first.row + 1), theme->night);
        status_draw(&third, frame, stage_slot(frame, stage_last_row(frame) - 1), theme->night);
    }
    status_draw(&top, frame, first, theme->night);
    status_draw(&bottom, frame, view_last_row(view, frame), theme->night);
}

static void draw_name_tag(const SnakeGame *game, const GameView *view, int seat, Frame *frame)
{
    const Snake *snake = &game->field.snakes[seat];
    Colour colour = skin_of(game, view, seat)->of['L'];
    Point head = snake_lettering_place(frame, tile_middle(head_tile(snake)));
    Direction heading = snake_seen_as(frame, next_heading_of(snake));
    frame_glyph_around(frame,
                       point_towards(head, heading, TILE + DOT + sine(game->phase_ticks * 8) / 5),
                       U"▶▼◀▲"[heading], colour);
    if (game->setup.mode != MODE_DUEL)
        return;
    bool opposite = view->face_to_face && seat == 1;
    if (opposite) {
        frame_face_other_way(frame);
        head = (Point){frame_stage(frame).width - head.x, frame_stage(frame).height - head.y};
    }
    Point at = frame_is_tall(frame) ? (Point){head.x + TILE, head.y - TILE / 2}
                                    : (Point){head.x - COLS(1), head.y - 2 * TILE - TILE / 2};
    frame_text(frame, at.x, at.y, theme->night, colour, _(players[player_in(game, seat)].name));
    if (opposite)
        frame_face_other_way(frame);
}

static const char *hint_for(const Level *level)
{
    static const char *const hints[] = {[SAND] = N_("Sand is slow"),
                                        [ICE] = N_("You cannot turn on ice"),
                                        [VENT] = N_("Vents glow before they fire"),
                                        [LATE_VENT] = N_("Vents glow before they fire"),
                                        [SWITCH] = N_("A switch swaps the gates"),
                                        [TRACK_ACROSS] = N_("Mind the hedgehogs"),
                                        [TRACK_DOWN] = N_("Mind the hedgehogs")};
    for (int tile = 0; tile < TILE_COUNT; tile++)
        if (hints[level->features[tile]])
            return _(hints[level->features[tile]]);
    return level->apples_flee ? _("These apples have wings") : NULL;
}

// Over the half of the field that the first snake's head is not in; across a table, once for each.
static void announce(const SnakeGame *game, const GameView *view, Colour colour,
                     const char *headline, const char *detail, Frame *frame)
{
    int head = head_tile(&game->field.snakes[0]);
    bool low = view->face_to_face || (frame_is_tall(frame) ? tile_col(head) < GRID_COLS / 2
                                                           : tile_row(head) < GRID_ROWS / 2 - 1);
    int ticks = game->phase == PHASE_READY ? READING_TICKS - game->phase_ticks
                                           : game->phase_ticks - AFTERMATH_TICKS;
    const char *hint = game->phase == PHASE_READY ? hint_for(game->field.level) : NULL;
    for (int seat = 0; seat <= view->face_to_face; seat++) {
        notice_draw(frame, view->banner,
                    (Notice){low ? 15 : 2, ticks, colour, false, headline, {detail, hint}});
        if (view->face_to_face)
            frame_face_other_way(frame);
    }
}

static void announce_maze(const SnakeGame *game, const GameView *view, Frame *frame)
{
    const Level *level = game->field.level;
    int number = game->stage + 1, lives = game->lives;
    if (game->phase == PHASE_READY)
        announce(game, view, theme->gold, FORMAT(_("MAZE %d"), number),
                 FORMAT(_("%s: eat %d"), _(level->name), level->apples - game->seats[0].apples),
                 frame);
    else if (game->phase == PHASE_CRASHED)
        announce(game, view, theme->alarm, _("OUCH!"),
                 FORMAT(message_plural("%d life left", "%d lives left", (unsigned)lives), lives),
                 frame);
    else
        announce(game, view, theme->gold, _("CLEAR!"),
                 FORMAT(number % MAZES_PER_LIFE ? "+%d" : _("+%d and an extra life"),
                        snake_maze_points(game)),
                 frame);
}

static void announce_round(const SnakeGame *game, const GameView *view, Frame *frame)
{
    const Level *level = game->field.level;
    int winner = game->round_winner;
    if (game->phase == PHASE_READY)
        announce(game, view, theme->gold, FORMAT(_("ROUND %d"), game->stage + 1),
                 FORMAT(_("%s: first to %d"), _(level->name), level->apples), frame);
    else if (winner == NOBODY)
        announce(game, view, theme->soft, _("DRAW"), _("Both crashed"), frame);
    else
        announce(game, view, skin_of(game, view, winner)->of['B'],
                 _(players[player_in(game, winner)].wins),
                 game->phase == PHASE_CRASHED
                     ? _(players[player_in(game, !winner)].crashed)
                     : FORMAT(_("First to %d"), game->seats[winner].apples),
                 frame);
}

void snake_draw_notice(const SnakeGame *game, const GameView *view, Frame *frame)
{
    if (game->ended || game->phase == PHASE_MOVING)
        return;
    snake_enter_lettering(frame, (Point){0, 0});
    for (int seat = 0; seat < game->field.snake_count && game->phase == PHASE_READY; seat++)
        draw_name_tag(game, view, seat, frame);
    snake_leave_board(frame);
    if (game->setup.mode == MODE_CLASSIC)
        banner(frame, view->banner, stage_slot(frame, 5), banner_style(2, theme->gold),
               FORMAT("%d", 3 - game->phase_ticks * 3 / READY_TICKS));
    else
        (game->setup.mode == MODE_MAZE ? announce_maze : announce_round)(game, view, frame);
}
