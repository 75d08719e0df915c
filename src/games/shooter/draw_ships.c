// The players' ships, and all that they fire.
#include "games/shooter/draw.h"

enum { BANK_SHOWS = 3, BOMB_RING = 96, LASER_LENGTH = PIXELS(40) };

// It grows out of the gun, and is wider for each level.
static void draw_laser(const Drawing *drawing, const Shot *shot, const Palette *inks)
{
    const Body *body = &shot->body;
    int length = min(shot->age * LASER_SPEED, LASER_LENGTH), tip = body->x + body->half_width;
    int half = PIXELS(1) + (shot->damage - BOLT_DAMAGE) * PIXELS(1) / 3;
    frame_rect(drawing->frame,
               (Rect){tip - length * 3 / 4, body->y - half, length * 2 / 3, 2 * half},
               inks->of['P']);
    for (int part = 0; part < 3; part++) {
        int reach = length * (3 - part) / 3;
        frame_rect(drawing->frame, (Rect){tip - reach, body->y - PIXELS(1) / 2, reach, PIXELS(1)},
                   inks->of[(int)"PRW"[part]]);
    }
}

// Each trails behind its hit box.
static void draw_shot(const Drawing *drawing, const Shot *shot)
{
    SpriteStyle style = {.palette = drawing_seat_inks(drawing, shot->seat)};
    if (shot->kind == SHOT_LASER) {
        draw_laser(drawing, shot, style.palette);
        return;
    }
    const Sprite *sprite =
        (shot->kind == SHOT_BOLT ? drawing->art->bolt : drawing->art->pellet).frames;
    if (shot->kind == SHOT_PELLET) {
        style.tint = style.palette->of['Q'];
        style.tint_percent = lerp(100, 0, PELLET_TICKS - shot->age, PELLET_TICKS / 3);
    }
    int x = shot->body.x + shot->body.half_width - PIXELS(sprite->width) / 2;
    drawing_sprite(drawing, sprite, x, shot->body.y, style);
}

// Exactly the part that can be hit, in a dark frame.
static void draw_hit_box(const Drawing *drawing, const Body *body)
{
    const Colour *ink = drawing->inks->of;
    const int rim = PIXELS(1) / 2;
    Rect box = body_rect(body);
    frame_rect(drawing->frame,
               (Rect){box.x - rim, box.y - rim, box.width + 2 * rim, box.height + 2 * rim},
               ink['K']);
    frame_rect(drawing->frame, box,
               colour_mix(ink['r'], ink['y'], drawing_pulse(drawing, 0, 60), 100));
}

static void draw_bomb(const Drawing *drawing, const Ship *ship, const Palette *inks)
{
    int radius = (BOMB_TICKS - ship->bomb_left) * BOMB_GROWTH;
    for (int ring = 0; ring < 4 && radius > ring * PIXELS(5); ring++) {
        Glyph shade = U"█▓▒░"[ring + (drawing->view->calm && ring < 2 ? 2 : 0)];
        drawing_ring(drawing, &ship->bomb, radius - ring * PIXELS(5), BOMB_RING, ring, shade,
                     inks->of[(int)"WRPQ"[ring]]);
    }
}

void shooter_draw_ship(const Drawing *drawing, const Ship *ship, const Palette *inks)
{
    const ShooterContent *art = drawing->art;
    const Body *body = &ship->body;
    int clock = drawing->game->clock;
    SpriteStyle style = {.palette = inks};
    for (int i = 0; i < ship->companion_count; i++)
        drawing_sprite(drawing, animation_frame(art->companion, clock / 6), ship->companions[i].x,
                       ship->companions[i].y, style);

    int thrust = 1 + sign(body->dx);
    drawing_sprite(drawing, animation_frame(art->flame, 2 * thrust + clock / 3 % 2),
                   body->x - PIXELS(12), body->y, style);
    style.tint = inks->of['P'];
    style.tint_percent = ship->safety > 0 ? drawing_pulse(drawing, 0, 70) : 0;
    int pose = ship->bank <= -BANK_SHOWS ? 1 : ship->bank >= BANK_SHOWS ? 2 : 0;
    drawing_sprite(drawing, animation_frame(art->ship, pose), body->x, body->y, style);

    draw_hit_box(drawing, body);

    if (ship->reload > RELOAD_TICKS - 3 && !drawing->view->calm)
        drawing_glyph(drawing, body->x + PIXELS(9), body->y, '*', WHITE);
    if (ship->shield > 0)
        drawing_ring(drawing, body, PIXELS(10), 6 * ship->shield, clock * 2, U'○', inks->of['C']);
    if (ship->safety > 0)
        drawing_ring(drawing, body, PIXELS(8) + ship->safety * 5, 10, -clock * 3, U'•', WHITE);
}

void shooter_draw_ships(const Drawing *drawing)
{
    const Shooter *game = drawing->game;
    for (int i = 0; i < game->shot_count; i++)
        draw_shot(drawing, &game->shots[i]);
    for (int seat = PLAYERS - 1; seat >= 0; seat--) {
        const Ship *ship = &game->ships[seat];
        if (ship->bomb_left > 0)
            draw_bomb(drawing, ship, drawing_seat_inks(drawing, seat));
        if (ship_is_flying(ship))
            shooter_draw_ship(drawing, ship, drawing_seat_inks(drawing, seat));
    }
}
