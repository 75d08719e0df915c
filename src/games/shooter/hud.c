// The rows above and below the field, and the words that come at each turn of a stage.
#include "games/shooter/draw.h"
#include "ui/notice.h"
#include "ui/status_line.h"

enum {
    TITLE_TICKS = 170,
    ALARM_TICKS = 220,
    STRIPE_TICKS = 20,
    STRIPE_COLS = 4,
    BAR_COLS = 36,
    TALLY_COLS = 58,
    FIGURE_COLS = 13,
    SLIDE_TICKS = 16
};

static void add_seat(const Drawing *drawing, int seat, StatusLine *line)
{
    static const char *const prompts[] = {N_("GAME OVER"), N_("PRESS START"), N_("INSERT COIN")};
    const Ship *ship = &drawing->game->ships[seat];
    const Colour *inks = drawing_seat_inks(drawing, seat)->of;
    if (ship->state == SEAT_EMPTY && !drawing->view->join)
        return;
    line->side = drawing_side(drawing, seat) ? ALIGN_RIGHT : ALIGN_LEFT;
    status_text(line, inks['P'], drawing_side(drawing, seat) ? _("2P") : _("1P"));
    if (ship->state != SEAT_EMPTY)
        status_value(line, theme->bright, FORMAT("%07u", ship->score));
    if (ship->state != SEAT_PLAYING) {
        status_value(line, colour_mix(theme->faint, WHITE, drawing_pulse(drawing, 45, 85), 100),
                     _(prompts[drawing->view->join]));
        return;
    }
    status_text(line, inks['r'], FORMAT("♥%d", ship->lives));
    status_value(line, inks['g'], FORMAT("B%d", ship->bombs));
    status_figure(line,
                  ship->level == 0        ? _("BOLT")
                  : ship->weapon == LASER ? _("LASER")
                                          : _("SPREAD"),
                  theme->soft, NULL);
    status_pips(line, U"■□", ship->level, WEAPON_LEVELS, inks['y']);
}

// What each ship's next medal will pay.
static void add_medals(const Drawing *drawing, StatusLine *line)
{
    for (int side = 0; side < PLAYERS; side++) {
        int seat = drawing_side(drawing, side);
        const Ship *ship = &drawing->game->ships[seat];
        if (ship->state != SEAT_PLAYING)
            continue;
        status_text(line, drawing_seat_inks(drawing, seat)->of['P'], "◆");
        status_value(line, ship_next_medal(ship) == TOP_MEDAL ? theme->gold : theme->bright,
                     FORMAT("%-4d", ship_next_medal(ship)));
    }
}

static void add_progress(const Drawing *drawing, StatusLine *line)
{
    const Shooter *game = drawing->game;
    status_text(line, theme->soft, FORMAT(_("STAGE %d"), game->stage_number));
    status_text(line, theme->bright, _(game->stage->title));
    line->side = ALIGN_RIGHT;
    add_medals(drawing, line);
    status_track(line, BAR_COLS, game->scroll, game->scroll + shooter_scroll_left(game),
                 drawing->inks->of['P']);
}

// It fills as the boss comes on.
static void add_boss_health(const Drawing *drawing, StatusLine *line)
{
    const Boss *boss = &drawing->game->boss;
    Colour colour = drawing->inks->of[(int)"yor"[boss->phase]];
    int health = min(boss_health(boss), lerp(0, boss->full_health, drawing->game->act_ticks, 90));
    status_figure(line, _("BOSS"), colour, NULL);
    status_text(line, theme->bright, _(boss->design->name));
    line->side = ALIGN_RIGHT;
    status_text(line, theme->gold, FORMAT("+%-5d", boss_bonus(boss)));
    status_text(line, colour,
                FORMAT("%3d%%", (health * 100 + boss->full_health - 1) / boss->full_health));
    status_gauge(line, BAR_COLS, health, boss->full_health, colour);
}

void shooter_draw_status(const Drawing *drawing)
{
    const Shooter *game = drawing->game;
    uint32_t first = game->ships[0].score, second = game->ships[1].score;
    StatusLine top = {0}, bottom = {0};
    for (int seat = 0; seat < PLAYERS; seat++)
        add_seat(drawing, seat, &top);
    top.side = ALIGN_CENTRE;
    status_figure(&top, _("BEST"), theme->soft,
                  FORMAT("%07u", view_best(drawing->view, first > second ? first : second)));
    status_draw(&top, drawing->frame, slot_from(1, 0, STAGE_COLS - 2), theme->night);
    (game->act == ACT_BOSS || game->act == ACT_MID_BOSS ? add_boss_health : add_progress)(drawing,
                                                                                          &bottom);
    status_draw(&bottom, drawing->frame, view_last_row(drawing->view, drawing->frame),
                theme->night);
}

static void announce(const Drawing *drawing, int lasts, Colour colour, const char *headline,
                     const char *caption)
{
    notice_draw(
        drawing->frame, drawing->view->banner,
        (Notice){
            3, notice_ticks(drawing->game->act_ticks, lasts), colour, true, headline, {caption}});
}

// Two bands of stripes cross the field, one each way.
static void draw_alarm(const Drawing *drawing)
{
    const Shooter *game = drawing->game;
    Colour red = colour_mix(RGB(0x901818), RGB(0xff4030), drawing_pulse(drawing, 0, 100), 100);
    int slide = ease_out(STAGE_WIDTH, 0, game->act_ticks, STRIPE_TICKS) -
                ease_out(STAGE_WIDTH, 0, ALARM_TICKS - game->act_ticks, STRIPE_TICKS);
    for (int way = -1; way <= 1; way += 2) {
        frame_layer(drawing->frame, LAYER_ACTORS, wrap(way * game->clock * 32, COLS(STRIPE_COLS)),
                    0);
        frame_clip(drawing->frame, (Rect){way * slide, 0, STAGE_WIDTH, STAGE_HEIGHT});
        for (int col = -STRIPE_COLS; col < STAGE_COLS; col += STRIPE_COLS)
            frame_text(drawing->frame, COLS(col), ROWS(way < 0 ? 2 : 9), red, NO_COLOUR, "▟█▛");
    }
    announce(drawing, ALARM_TICKS, red, _("WARNING"), _(shooter_bosses[game->stage->boss].name));
}

// Words that come in the thick of things keep to one small line.
static void call_out(const Drawing *drawing, int age, const char *text)
{
    notice_draw(drawing->frame, drawing->view->banner,
                (Notice){1, notice_ticks(age, TITLE_TICKS), theme->alarm, true, NULL, {text}});
}

void shooter_draw_notice(const Drawing *drawing)
{
    const Shooter *game = drawing->game;
    int loop = shooter_loop(game);
    if (game->act == ACT_BRAKING && game->act_ticks < ALARM_TICKS)
        draw_alarm(drawing);
    else if (game->act == ACT_MID_BOSS)
        call_out(drawing, game->act_ticks, _(game->boss.design->name));
    else if (game->act == ACT_FLIGHT && game->stage_ticks < TITLE_TICKS)
        announce(drawing, TITLE_TICKS, RGB(0x50c8ff), _(game->stage->title),
                 loop > 0 ? FORMAT(_("STAGE %d, LOOP %d"), game->stage_number, loop + 1)
                          : FORMAT(_("STAGE %d"), game->stage_number));
    else if (game->act == ACT_FLIGHT && game->piece != CRUISE)
        call_out(drawing, game->piece_ticks, _(shooter_set_pieces[game->piece].title));
}

// Each figure counts up to the moment when it is paid.
static void draw_bonus(const Drawing *drawing, int line, Slot slot)
{
    const Shooter *game = drawing->game;
    const Bonus *bonus = &game->tally.bonuses[line];
    int ticks = game->tally.age - (line + 1) * BONUS_TICKS;
    for (int side = PLAYERS - 1; side >= 0 && ticks > 0; side--) {
        int seat = drawing_side(drawing, side);
        if (game->ships[seat].state == SEAT_EMPTY)
            continue;
        Colour ink = drawing_seat_inks(drawing, seat)->of['R'];
        int points = 10 * lerp(0, bonus->points[seat] / 10, ticks, BONUS_TICKS);
        slot.cols -= FIGURE_COLS;
        label(drawing->frame,
              slot_before(slot.col + slot.cols + FIGURE_COLS, slot.row, FIGURE_COLS),
              bonus->points[seat] ? ink : theme->faint,
              bonus->shows_counts ? FORMAT("×%d %6d", bonus->counts[seat], points)
                                  : FORMAT("%d", points));
    }
    if (ticks > 0)
        label(drawing->frame, slot, theme->bright, _(bonus->title));
}

void shooter_draw_tally(const Drawing *drawing)
{
    const Shooter *game = drawing->game;
    bool last = game->act == ACT_ENDING && game->act_ticks >= LAST_TALLY;
    int ticks = last ? notice_ticks(game->tally.age, ENDING_TICKS - LAST_TALLY - 90)
                     : notice_ticks(game->act_ticks - BONUS_TICKS,
                                    CLEARED_TICKS - DEPARTURE_TICKS - BONUS_TICKS);
    if ((!last && game->act != ACT_CLEARED) || ticks <= 0)
        return;
    const int left = MIDDLE_COL - TALLY_COLS / 2, rows = MAX_BONUSES + 7;
    int y = ease_out(-ROWS(rows), ROWS(3), ticks, SLIDE_TICKS);
    frame_layer(drawing->frame, LAYER_ACTORS, 0, y);
    draw_panel(drawing->frame, grid_rect(left, 0, TALLY_COLS, rows), BORDER_ROUND, theme->gold,
               theme->night);
    banner(drawing->frame, drawing->view->banner, slot_across(1, TALLY_COLS),
           (BannerStyle){1, WHITE, theme->gold, theme->faint, .drop = 0},
           last ? _("ALL CLEAR") : _("STAGE CLEAR"));
    for (int line = 0; line < MAX_BONUSES; line++)
        draw_bonus(drawing, line, slot_from(left + 4, 5 + line, TALLY_COLS - 8));
}
