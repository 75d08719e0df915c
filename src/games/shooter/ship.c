// A player's ship: how it enters and flies.
#include "games/shooter/shooter.h"

enum {
    HOME_X = PIXELS(24),
    RECOVERY_X = PIXELS(60), // a capsule from here is in reach while the new ship is still safe
    FULL_BANK = 8,
};

void shooter_place_ship(Shooter *game, int seat)
{
    Ship *ship = &game->ships[seat];
    // The hit box is the cockpit alone, so that a graze is a miss.
    ship->body = (Body){.x = HOME_X, .half_width = PIXELS(2), .half_height = PIXELS(1)};
    Gap gap = shooter_gap_at(game, &ship->body);
    ship->body.y = (gap.top + gap.bottom) / 2 + PIXELS(12) * seat;
    for (int i = 0; i < MAX_COMPANIONS; i++)
        ship->companions[i] = ship->body;
}

static void enter(Shooter *game, int seat)
{
    Ship *ship = &game->ships[seat];
    if (ship->lost != NO_PRIZE)
        shooter_drop_capsule(game, &(Body){.x = RECOVERY_X, .y = ship->body.y}, ship->lost, seat);
    shooter_place_ship(game, seat);
    ship->safety = SAFETY_TICKS;
    ship->shield = game->difficulty == EASY ? SHIELD_HITS : 0;
    game->cues |= CUE(SOUND_ENTER);
}

// Rock pushes aside a ship that it does not wreck.
static void steer(Shooter *game, Ship *ship, Buttons stick)
{
    Body *body = &ship->body, next = *body;
    int speed = buttons_x(stick) && buttons_y(stick) ? DIAGONAL_SPEED : SHIP_SPEED;
    Point wind = boss_wind(&game->boss);
    next.x =
        clamp(body->x + buttons_x(stick) * speed + wind.x, SHIP_EDGE_X, STAGE_WIDTH - SHIP_EDGE_X);
    next.y = clamp(body->y + buttons_y(stick) * speed + wind.y, FIELD_TOP + SHIP_EDGE_Y,
                   FIELD_BOTTOM - SHIP_EDGE_Y);
    Gap gap = shooter_gap_at(game, &next);
    int clear_y = clamp(next.y, gap.top + body->half_height, gap.bottom - body->half_height);
    body_move_to(body, next.x, clear_y);
    ship->bank = approach(ship->bank, buttons_y(stick) * FULL_BANK, 1);
    if (clear_y == next.y)
        return;
    effects_spark(&game->effects, body->x, body->y, RGB(0xffa030));
    if (game->difficulty != EASY)
        shooter_hurt_ship(game, ship);
}

static void lead_companions(Ship *ship)
{
    for (int i = 0; i < MAX_COMPANIONS; i++) {
        Body *companion = &ship->companions[i];
        int x = ship->body.x - PIXELS(5), y = ship->body.y + PIXELS(i ? 9 : -9);
        body_move_to(companion, lerp(companion->x, x, 1, 7), lerp(companion->y, y, 1, 7));
    }
}

void shooter_tick_ship(Shooter *game, int seat, Pad pad)
{
    Ship *ship = &game->ships[seat];
    if (ship->state != SEAT_PLAYING)
        return;
    if (ship->away > 0) {
        if (--ship->away > 0)
            return;
        enter(game, seat);
    }
    ship->safety = max(0, ship->safety - 1);
    int departing = shooter_departure(game);
    if (game->act == ACT_CLEARED && departing > 0) {
        body_move_to(&ship->body, ship->body.x + departing * 16, ship->body.y);
        ship->bank = 0;
    } else {
        shooter_use_weapons(game, seat, pad);
        steer(game, ship, pad.held | pad.pressed);
    }
    lead_companions(ship);
}
