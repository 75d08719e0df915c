// What can hurt a ship, and what that does to it.
#include <stdlib.h>

#include "games/shooter/shooter.h"

enum { SHIELD_SAFETY_TICKS = 60, BOMBS_AFTER_A_DEATH = 2 };

void shooter_explode(Shooter *game, const Body *body, bool large)
{
    effects_explode(&game->effects, body->x, body->y, large);
    game->cues |= CUE(large ? SOUND_BIG_EXPLOSION : SOUND_EXPLOSION);
}

// Returns the prize that would make it good.
static Prize lose_one_step_of_power(Ship *ship)
{
    if (ship->companion_count >= max(1, ship->level)) {
        ship->companion_count--;
        return COMPANION;
    }
    ship->level = max(0, ship->level - 1);
    return ship->weapon == LASER ? LASER : SPREAD;
}

void shooter_hurt_ship(Shooter *game, Ship *ship)
{
    if (ship->safety > 0 || game->boss.dying)
        return;
    if (ship->shield > 0) {
        ship->shield--;
        ship->safety = SHIELD_SAFETY_TICKS;
        effects_explode(&game->effects, ship->body.x, ship->body.y, false);
        game->cues |= CUE(SOUND_SHIELD_HIT);
        return;
    }
    effects_explode(&game->effects, ship->body.x, ship->body.y, true);
    game->effects.shake = 24;
    game->cues |= CUE(SOUND_DEATH);
    ship->lost = lose_one_step_of_power(ship);
    ship->chain = 0;
    ship->unscathed = false;
    ship->bombs = max(ship->bombs, BOMBS_AFTER_A_DEATH);
    ship->away = RESPAWN_TICKS;
    if (--ship->lives <= 0)
        ship->state = SEAT_OVER;
}

void shooter_strike_ships(Shooter *game, const Body *hazard)
{
    for (Ship *ship = game->ships; ship < game->ships + PLAYERS; ship++)
        if (ship_is_flying(ship) && body_contact(hazard, &ship->body) != NEVER)
            shooter_hurt_ship(game, ship);
}

// With no ship in the air, the place where one was.
const Body *shooter_nearest_ship(const Shooter *game, const Body *from)
{
    const Ship *first = &game->ships[0], *second = &game->ships[1];
    if (!ship_is_flying(first) || !ship_is_flying(second))
        return ship_is_flying(second) ? &second->body : &first->body;
    int64_t x = first->body.x - from->x, y = first->body.y - from->y;
    return body_within(from, &second->body, square_root(x * x + y * y)) ? &second->body
                                                                        : &first->body;
}

// When its middle first met rock or left the field, or NEVER.
int shooter_leaves_open_air(const Shooter *game, const Body *shot)
{
    int steps = max(abs(shot->dx), abs(shot->dy)) / PIXELS(1) + 1;
    for (int step = 1; step <= steps; step++) {
        int x = shot->x - shot->dx * (steps - step) / steps;
        int y = shot->y - shot->dy * (steps - step) / steps;
        Gap gap = shooter_gap(game, game->scroll + x, game->scroll + x);
        if (x < 0 || x > STAGE_WIDTH || y < gap.top || y > gap.bottom)
            return step * WHOLE_TICK / steps;
    }
    return NEVER;
}

void shooter_fire_fan(Shooter *game, const Body *from, int heading, int count, int spacing)
{
    for (int i = 0; i < count && game->enemy_shot_count < MAX_SHOTS; i++) {
        Body shot = {from->x, from->y, .half_width = PIXELS(1), .half_height = PIXELS(1)};
        body_head(&shot, heading + (2 * i + 1 - count) * spacing / 2, game->threat.shot_speed);
        game->enemy_shots[game->enemy_shot_count++] = shot;
    }
    game->cues |= CUE(SOUND_ENEMY_SHOT);
}

static bool tick_enemy_shot(Shooter *game, Body *shot)
{
    body_move(shot);
    int end = shooter_leaves_open_air(game, shot);
    for (Ship *ship = game->ships; ship < game->ships + PLAYERS; ship++) {
        if (ship_is_flying(ship) && body_contact(shot, &ship->body) < end) {
            shooter_hurt_ship(game, ship);
            return false;
        }
    }
    return end == NEVER;
}

void shooter_tick_enemy_shots(Shooter *game)
{
    int kept = 0;
    for (int i = 0; i < game->enemy_shot_count; i++)
        if (tick_enemy_shot(game, &game->enemy_shots[i]))
            game->enemy_shots[kept++] = game->enemy_shots[i];
    game->enemy_shot_count = kept;
}
