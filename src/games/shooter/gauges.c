// The rows above and below the field.
#include "canvas/shapes.h"
#include "games/shooter/draw.h"
#include "ui/label.h"

#define DIM RGB(0x485478)
#define PALE RGB(0x98a8c8)

enum {
    SEAT_COLS = 32,
    LAST_ROW = STAGE_ROWS - 1,
    BAR_COL = 30,
    BAR_COLS = STAGE_COLS - CREDITS_COLS - BAR_COL - 2,
};

static void draw_armoury(const Canvas *canvas, const Ship *ship, int col, const Palette *inks)
{
    Frame *frame = canvas->frame;
    const char *weapon = ship->level == 0 ? "BOLT" : ship->weapon == LASER ? "LASER" : "SPREAD";
    label(frame, col, 0, inks->of['r'], "♥%d", ship->lives);
    label(frame, col + 3, 0, inks->of['g'], "B%d", ship->bombs);
    label_right(frame, col + 13, 0, PALE, "%s", weapon);
    for (int i = 0; i < WEAPON_LEVELS; i++)
        frame_glyph(frame, COLS(col + 14 + i), 0, i < ship->level ? U'■' : U'□',
                    i < ship->level ? inks->of['y'] : DIM, NO_COLOUR);
}

static void draw_seat(const Canvas *canvas, int seat)
{
    const Ship *ship = &canvas->game->ships[seat];
    const Palette *inks = canvas_seat_inks(canvas, seat);
    const char *prompt = canvas->view->join_prompt;
    int side = canvas_side(canvas, seat), col = side ? STAGE_COLS - SEAT_COLS + 2 : 1;
    if (ship->state == SEAT_EMPTY && !prompt)
        return;
    label(canvas->frame, col, 0, inks->of['P'], "%dP", side + 1);
    if (ship->state != SEAT_EMPTY)
        label(canvas->frame, col + 3, 0, WHITE, "%07u", ship->score);
    if (ship->state == SEAT_PLAYING)
        draw_armoury(canvas, ship, col + 12, inks);
    else
        label(canvas->frame, col + (ship->state == SEAT_EMPTY ? 3 : 12), 0,
              colour_mix(DIM, WHITE, canvas_pulse(canvas, 45, 85), 100), "%s",
              prompt ? prompt : "GAME OVER");
}

static void draw_progress(const Canvas *canvas)
{
    const Shooter *game = canvas->game;
    int here = lerp(0, BAR_COLS - 1, game->scroll, game->scroll + shooter_scroll_left(game));
    label(canvas->frame, 1, LAST_ROW, PALE, "STAGE %d", game->stage_number);
    label(canvas->frame, 11, LAST_ROW, WHITE, "%s", game->stage->title);
    for (int i = 0; i < BAR_COLS; i++) {
        Glyph glyph = i == here ? U'▶' : i == BAR_COLS - 1 ? U'◆' : i < here ? U'━' : U'─';
        Colour ink = i <= here       ? canvas->inks->of['P']
                     : glyph == U'◆' ? canvas->inks->of['r']
                                     : DIM;
        frame_glyph(canvas->frame, COLS(BAR_COL + i), ROWS(LAST_ROW), glyph, ink, NO_COLOUR);
    }
}

// It fills as the boss comes on.
static void draw_boss_health(const Canvas *canvas)
{
    const Shooter *game = canvas->game;
    const Boss *boss = &game->boss;
    Colour colour = canvas->inks->of[(int)"yor"[boss->phase]];
    int health = min(boss_health(boss), lerp(0, boss->full_health, game->act_ticks, 90));
    int percent = (health * 100 + boss->full_health - 1) / boss->full_health;
    Rect bar = {COLS(BAR_COL), ROWS(LAST_ROW) + PIXELS(1), COLS(BAR_COLS), PIXELS(2)};
    label(canvas->frame, 1, LAST_ROW, colour, "BOSS");
    label(canvas->frame, 11, LAST_ROW, WHITE, "%s", boss->design->name);
    label_right(canvas->frame, BAR_COL - 1, LAST_ROW, colour, "%d%%", percent);
    draw_gauge(canvas->frame, bar, health, boss->full_health, colour, DIM);
}

void shooter_draw_gauges(const Canvas *canvas)
{
    const Shooter *game = canvas->game;
    uint32_t first = game->ships[0].score, second = game->ships[1].score;
    frame_rect(canvas->frame, grid_rect(0, 0, STAGE_COLS, 1), PANEL);
    frame_rect(canvas->frame, grid_rect(0, LAST_ROW, STAGE_COLS, 1), PANEL);
    for (int seat = 0; seat < PLAYERS; seat++)
        draw_seat(canvas, seat);
    label_centred(canvas->frame, STAGE_COLS / 2, 0, PALE, "BEST %07u",
                  view_best(canvas->view, first > second ? first : second));
    if (game->act == ACT_BOSS)
        draw_boss_health(canvas);
    else
        draw_progress(canvas);
}
