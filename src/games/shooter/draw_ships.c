// The players' ships, and all that they fire.
#include "games/shooter/draw.h"

enum { BANK_SHOWS = 3, BOMB_RING = 96, LASER_LENGTH = PIXELS(40) };

// It grows out of the gun, and is wider for each level.
static void draw_laser(const Canvas *canvas, const Shot *shot, const Palette *inks)
{
    const Body *body = &shot->body;
    int length = min(shot->age * LASER_SPEED, LASER_LENGTH), tip = body->x + body->half_width;
    int half = PIXELS(1) + (shot->damage - BOLT_DAMAGE) * PIXELS(1) / 3;
    frame_rect(canvas->frame,
               (Rect){tip - length * 3 / 4, body->y - half, length * 2 / 3, 2 * half},
               inks->of['P']);
    for (int part = 0; part < 3; part++) {
        int reach = length * (3 - part) / 3;
        frame_rect(canvas->frame, (Rect){tip - reach, body->y - PIXELS(1) / 2, reach, PIXELS(1)},
                   inks->of[(int)"PRW"[part]]);
    }
}

// Each trails behind its hit box.
static void draw_shot(const Canvas *canvas, const Shot *shot)
{
    SpriteStyle style = {.palette = canvas_seat_inks(canvas, shot->seat)};
    if (shot->kind == SHOT_LASER) {
        draw_laser(canvas, shot, style.palette);
        return;
    }
    const Sprite *sprite =
        (shot->kind == SHOT_BOLT ? canvas->art->bolt : canvas->art->pellet).frames;
    if (shot->kind == SHOT_PELLET) {
        style.tint = style.palette->of['Q'];
        style.tint_percent = lerp(100, 0, PELLET_TICKS - shot->age, PELLET_TICKS / 3);
    }
    int x = shot->body.x + shot->body.half_width - PIXELS(sprite->width) / 2;
    canvas_sprite(canvas, sprite, x, shot->body.y, style);
}

static void draw_bomb(const Canvas *canvas, const Ship *ship, const Palette *inks)
{
    int radius = (BOMB_TICKS - ship->bomb_left) * BOMB_GROWTH;
    for (int ring = 0; ring < 4 && radius > ring * PIXELS(5); ring++) {
        Glyph shade = U"█▓▒░"[ring + (canvas->view->calm && ring < 2 ? 2 : 0)];
        canvas_ring(canvas, &ship->bomb, radius - ring * PIXELS(5), BOMB_RING, ring, shade,
                    inks->of[(int)"WRPQ"[ring]]);
    }
}

static void draw_ship(const Canvas *canvas, const Ship *ship, const Palette *inks)
{
    const ShooterContent *art = canvas->art;
    const Body *body = &ship->body;
    int clock = canvas->game->clock;
    SpriteStyle style = {.palette = inks};
    for (int i = 0; i < ship->companion_count; i++)
        canvas_sprite(canvas, animation_frame(art->companion, clock / 6), ship->companions[i].x,
                      ship->companions[i].y, style);

    int thrust = 1 + sign(body->dx);
    canvas_sprite(canvas, animation_frame(art->flame, 2 * thrust + clock / 3 % 2),
                  body->x - PIXELS(12), body->y, style);
    style.tint = inks->of['P'];
    style.tint_percent = ship->safety > 0 ? canvas_pulse(canvas, 0, 70) : 0;
    int pose = ship->bank <= -BANK_SHOWS ? 1 : ship->bank >= BANK_SHOWS ? 2 : 0;
    canvas_sprite(canvas, animation_frame(art->ship, pose), body->x, body->y, style);

    if (ship->reload > RELOAD_TICKS - 3 && !canvas->view->calm)
        canvas_glyph(canvas, body->x + PIXELS(9), body->y, '*', WHITE);
    if (ship->shield > 0)
        canvas_ring(canvas, body, PIXELS(10), 6 * ship->shield, clock * 2, U'○', inks->of['C']);
    if (ship->safety > 0)
        canvas_ring(canvas, body, PIXELS(8) + ship->safety * 5, 10, -clock * 3, U'•', WHITE);
}

void shooter_draw_ships(const Canvas *canvas)
{
    const Shooter *game = canvas->game;
    for (int i = 0; i < game->shot_count; i++)
        draw_shot(canvas, &game->shots[i]);
    for (int seat = PLAYERS - 1; seat >= 0; seat--) {
        const Ship *ship = &game->ships[seat];
        if (ship->bomb_left > 0)
            draw_bomb(canvas, ship, canvas_seat_inks(canvas, seat));
        if (ship_is_flying(ship))
            draw_ship(canvas, ship, canvas_seat_inks(canvas, seat));
    }
}
