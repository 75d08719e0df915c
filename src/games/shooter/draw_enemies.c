// The enemies, and the signs that they give of what they are about to do.
#include <stdlib.h>

#include "games/shooter/draw.h"

enum { FRAME_TICKS = 7 };

static int pose_of(const Enemy *enemy)
{
    int beat = enemy->age / FRAME_TICKS;
    switch (enemy->kind) {
    case ROCKET:
        return enemy->step > 0;
    case BAT:
        return enemy->step < SHOT_WARNING ? enemy->step > 0 : 2 + beat % 2;
    case LEAPER:
        return enemy->body.dy < -PIXELS(1) / 2 ? 1 : 2 * (enemy->body.dy > PIXELS(1) / 2);
    case BEACON:
        return enemy->firing > 0;
    case HATCH:
    case CANNON:
    case POLYP:
        return enemy_is_taking_aim(enemy);
    case SENTRY:
        return !enemy_is_armoured(enemy);
    case CRUSHER:
        return shooter_crusher_is_due(enemy);
    case WORM:
        return enemy->place == 0 ? beat % 2 : 2;
    case CELL:
        return enemy->regrowth == 0 ? 0 : 1 + min(2, enemy->regrowth / SHOT_WARNING);
    default:
        return beat;
    }
}

// Its shaft runs back into the rock, and shudders before a stroke.
static void draw_crusher(const Drawing *drawing, const Enemy *crusher, const Sprite *head,
                         SpriteStyle style)
{
    const Body *body = &crusher->body;
    int way = crusher->inverted ? 1 : -1, along = drawing->game->scroll + body->x;
    int y = body->y + way * (body->half_height - PIXELS(head->height) / 2);
    Gap gap = shooter_gap(drawing->game, along, along);
    int top = crusher->inverted ? gap.top : y, length = (crusher->inverted ? y : gap.bottom) - top;
    Rect shaft = {body->x - body->half_width, top, 2 * body->half_width, max(0, length)};
    for (int coat = 0; coat < 4; coat++) {
        static const int insets[] = {0, 1, 3, 4}, widths[] = {16, 14, 8, 3};
        frame_rect(drawing->frame,
                   (Rect){shaft.x + PIXELS(insets[coat]), top, PIXELS(widths[coat]), shaft.height},
                   drawing->inks->of[(int)"dcba"[coat]]);
    }
    for (int back = PIXELS(9); back < length; back += PIXELS(7))
        frame_rect(drawing->frame, (Rect){shaft.x, y - way * back, shaft.width, PIXELS(1)},
                   drawing->inks->of['d']);
    bool shudders = shooter_crusher_is_due(crusher) && !drawing->view->calm;
    drawing_sprite(drawing, head, body->x + shudders * (crusher->age / 2 % 3 - 1) * PIXELS(1) / 2,
                   y, style);
}

static bool would_leave_medal(const Shooter *game, const Enemy *enemy)
{
    return enemy_holds_medal(enemy) && !enemy_is_armoured(enemy) &&
           (ship_is_in_medal_range(&game->ships[0], &enemy->body) ||
            ship_is_in_medal_range(&game->ships[1], &enemy->body));
}

static void mark_enemy(const Drawing *drawing, const Enemy *enemy)
{
    const Body *body = &enemy->body;
    const Colour *ink = drawing->inks->of;
    int above = body->y - body->half_height - PIXELS(2);
    if (enemy_is_taking_aim(enemy))
        drawing_ring(drawing, body,
                     PIXELS(4) + enemy->reload * 36 * SHOT_WARNING / enemy_warning(enemy), 4,
                     FULL_TURN / 8, '+', ink['N']);
    else if (enemy_carries_prize(drawing->game, enemy))
        drawing_glyph(drawing, body->x, above, U'★', ink['y']);
    else if (would_leave_medal(drawing->game, enemy))
        drawing_glyph(drawing, body->x, above, U'◆', ink['y']);
    if (enemy->kind == REACTOR)
        drawing_glyph(drawing, body->x - body->half_width - PIXELS(drawing_pulse(drawing, 3, 6)),
                      body->y, U'▶', ink['y']);
}

static void draw_enemy(const Drawing *drawing, const Enemy *enemy)
{
    const Body *body = &enemy->body;
    bool gold = enemy_carries_prize(drawing->game, enemy);
    SpriteStyle style = {.flip_x = body->dx > 0 && enemy->kind != WASP,
                         .flip_y =
                             enemy->inverted && enemy_is_grounded(enemy) && enemy->kind != BAT,
                         .palette = gold ? drawing->art->gold : drawing->inks};
    if (flash_shows(enemy->flash) && !drawing->view->calm && enemy->regrowth == 0) {
        style.tint = WHITE;
        style.tint_percent = 85;
    } else if (enemy_is_taking_aim(enemy)) {
        style.tint = drawing->inks->of['M'];
        style.tint_percent =
            lerp(body->half_width > PIXELS(7) ? 35 : 60, 15, enemy->reload, enemy_warning(enemy));
    }
    const Sprite *sprite = animation_frame(drawing->art->enemies[enemy->kind], pose_of(enemy));
    if (enemy->kind == CRUSHER)
        draw_crusher(drawing, enemy, sprite, style);
    else
        drawing_sprite(drawing, sprite, body->x, body->y, style);
    mark_enemy(drawing, enemy);
}

// The last first, so that a leader overlaps what follows it.
void shooter_draw_enemies(const Drawing *drawing)
{
    for (int i = drawing->game->enemy_count - 1; i >= 0; i--)
        if (drawing->game->enemies[i].health > 0)
            draw_enemy(drawing, &drawing->game->enemies[i]);
}

// A wedge of shade characters, on a grid that moves with the lamp. Rock casts a shadow in it.
static void draw_light(const Drawing *drawing, const Enemy *beacon)
{
    Body lamp = beacon_lamp(beacon);
    Colour colour = beacon->firing ? RGB(0xff5030) : RGB(0xf0e0a0);
    Point ray = {cosine(beacon->heading), sine(beacon->heading)};
    int reaches[2 * LIGHT_SPREAD + 1];
    for (int i = 0; i < COUNT(reaches); i++)
        reaches[i] = shooter_light_reach(drawing->game, beacon, beacon->heading + i - LIGHT_SPREAD);
    for (int y = FIELD_TOP + wrap(lamp.y, ROWS(1)) - lamp.y; lamp.y + y < FIELD_BOTTOM;
         y += ROWS(1)) {
        for (int x = -LIGHT_REACH; x < LIGHT_REACH / 2; x += COLS(1)) {
            int along = (x * ray.x + y * ray.y) / SINE_ONE, aside = y * ray.x - x * ray.y;
            if (along <= 0 || abs(aside) > along * sine(LIGHT_SPREAD) + PIXELS(1) * SINE_ONE)
                continue;
            int angle = clamp(aside / (along * sine(1)), -LIGHT_SPREAD, LIGHT_SPREAD);
            if (along < reaches[LIGHT_SPREAD + angle])
                drawing_glyph(drawing, lamp.x + x, lamp.y + y,
                              along < LIGHT_REACH / 3 ? U'▒' : U'░', colour);
        }
    }
}

// Arrows at the edge, until it comes into view from behind.
static void warn_of_chaser(const Drawing *drawing, const Enemy *chaser)
{
    for (int i = 0; i < 3; i++)
        drawing_glyph(drawing, PIXELS(2 + 3 * i + drawing_pulse(drawing, 0, 3)), chaser->body.y,
                      U'▶', drawing->inks->of[(int)"MMN"[i]]);
}

void shooter_draw_enemy_signs(const Drawing *drawing)
{
    const Shooter *game = drawing->game;
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        if (enemy->health <= 0)
            continue;
        if (enemy->kind == BEACON && enemy->age > 0)
            draw_light(drawing, enemy);
        else if (enemy->kind == CHASER && enemy->age == 0)
            warn_of_chaser(drawing, enemy);
        else if (enemy_has_beam(enemy) && enemy->firing > 0)
            shooter_draw_beam(drawing, shooter_enemy_lane(game, enemy), enemy->firing);
        else if (enemy_has_beam(enemy) && enemy_is_taking_aim(enemy))
            shooter_draw_lane_warning(drawing, shooter_enemy_lane(game, enemy));
    }
}
