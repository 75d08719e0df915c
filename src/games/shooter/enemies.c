// How each kind of enemy moves and shoots. Each keeps one speed, and steers by its heading.
#include <stdlib.h>

#include "games/shooter/shooter.h"

enum {
    POINT_BLANK = PIXELS(34), // nothing fires from nearer, since a shot outruns a ship
    CLEARANCE = PIXELS(3),
    SWERVE = FULL_TURN / 6,
    SWOOP_X = PIXELS(64),
    ROCKET_RANGE = PIXELS(44),
    RAMMING_DAMAGE = 1, // each tick, to an enemy that touches a ship
};

// From the ceiling, up is down.
static int upward(const Enemy *enemy, int turn)
{
    return WEST + (enemy->inverted ? -turn : turn);
}

static int towards(const Enemy *enemy, const Body *target, int most)
{
    int wanted = WEST + clamp((enemy->body.y - target->y) / 48, -most, most);
    return approach(enemy->heading, wanted, 1);
}

// It dives at the ship's side of the screen, turns over, and leaves the way it came.
static int swoop(Enemy *enemy)
{
    if (enemy->step > 0 || enemy->body.x < SWOOP_X)
        enemy->step = min(enemy->step + 3, FULL_TURN / 2);
    return upward(enemy, enemy->step);
}

static int flight_heading(Enemy *enemy, const Body *target)
{
    switch (enemy->kind) {
    case DRONE:
        return upward(enemy, cosine(enemy->age * 2) / 9);
    case DART:
        return enemy->body.x > target->x + POINT_BLANK ? towards(enemy, target, 14)
                                                       : enemy->heading;
    case SWOOPER:
        return swoop(enemy);
    case GUNSHIP:
        return towards(enemy, target, 24);
    case MINE:
        return upward(enemy, sine(enemy->age * 3) / 16);
    default:
        return WEST;
    }
}

// The heights between which its middle is `clearance` off the rock.
static Gap room_for(const Shooter *game, const Body *body, int clearance)
{
    Gap gap = shooter_gap_at(game, body);
    return (Gap){gap.top + body->half_height + clearance,
                 gap.bottom - body->half_height - clearance};
}

static void fly(const Shooter *game, Enemy *enemy, const Body *target)
{
    Body *body = &enemy->body;
    Gap room = room_for(game, body, CLEARANCE);
    if (enemy->age == 0)
        body->y = clamp(body->y, room.top, room.bottom);
    else
        enemy->heading = flight_heading(enemy, target);

    int heading = enemy->heading, climb = (body->y > room.bottom) - (body->y < room.top);
    if (climb != 0)
        heading = cosine(heading) < 0 ? WEST + climb * SWERVE : EAST - climb * SWERVE;
    body_head(body, heading, shooter_enemies[enemy->kind].speed);
}

static void stand(const Shooter *game, Enemy *enemy)
{
    Body *body = &enemy->body;
    int x = game->scroll + body->x - game->scroll_speed;
    Gap gap = stage_gap(game->stage, x, x);
    int rise = body->half_height - PIXELS(1);
    body->y = enemy->inverted ? gap.top + rise : gap.bottom - rise;
    body->dx = -game->scroll_speed;
    body->dy = 0;
}

static void hop(const Shooter *game, Enemy *enemy)
{
    const int leap = FULL_TURN / 5;
    Gap room = room_for(game, &enemy->body, -PIXELS(1));
    if (enemy->inverted ? enemy->body.y <= room.top : enemy->body.y >= room.bottom)
        enemy->step = 0;
    enemy->step = min(enemy->step + 3, 4 * leap);
    body_head(&enemy->body, upward(enemy, leap - enemy->step / 2), shooter_enemies[HOPPER].speed);
}

// It waits for a ship to come near, burns on the pad as a warning, and then crosses the field.
static void launch(Shooter *game, Enemy *enemy, const Body *target)
{
    Body *body = &enemy->body;
    if (enemy->step > 0 || abs(body->x - target->x - ROCKET_RANGE) < PIXELS(8))
        enemy->step++;
    if (enemy->step % 4 == 1)
        effects_smoke(&game->effects, body->x, body->y + PIXELS(enemy->inverted ? -6 : 6));
    if (enemy->step == 1)
        game->cues |= CUE(SOUND_LAUNCH);
    if (enemy->step < SHOT_WARNING) {
        stand(game, enemy);
        return;
    }
    body_head(body, upward(enemy, FULL_TURN / 5), shooter_enemies[ROCKET].speed);
    Gap room = room_for(game, body, 0);
    if (enemy->inverted ? body->y > room.bottom : body->y < room.top) {
        shooter_explode(game, body, false);
        enemy->health = 0;
    }
}

static void fire(Shooter *game, Enemy *enemy, const Body *target)
{
    int aim = body_bearing(&enemy->body, target);
    if (enemy->kind == MINE)
        shooter_fire_fan(game, &enemy->body, aim + FULL_TURN / 16, 8, FULL_TURN / 8);
    else
        shooter_fire_fan(game, &enemy->body, aim, enemy->kind == CRUISER ? 3 : 1, 14);
}

// It glows through the last SHOT_WARNING ticks of a reload.
static void work_gun(Shooter *game, Enemy *enemy, const Body *target)
{
    if (enemy->reload == 0 || enemy->body.x > STAGE_WIDTH - enemy->body.half_width)
        return;
    if (enemy->body.x < PIXELS(8) || body_within(&enemy->body, target, POINT_BLANK)) {
        enemy->reload = max(enemy->reload, SHOT_WARNING);
        return;
    }
    if (--enemy->reload > 0)
        return;
    fire(game, enemy, target);
    int reload = shooter_enemies[enemy->kind].reload * game->threat.reload_percent / 100;
    enemy->reload = reload ? max(reload, SHOT_WARNING) : 0;
}

static void tick_enemy(Shooter *game, Enemy *enemy)
{
    const Body *target = shooter_nearest_ship(game, &enemy->body);
    enemy->age += enemy->age > 0 || enemy->body.x - enemy->body.half_width < STAGE_WIDTH;
    enemy->flash = max(0, enemy->flash - 1);
    if (enemy->kind == TURRET || (enemy_is_grounded(enemy) && enemy->age == 0))
        stand(game, enemy);
    else if (enemy->kind == ROCKET)
        launch(game, enemy, target);
    else if (enemy->kind == HOPPER)
        hop(game, enemy);
    else
        fly(game, enemy, target);
    body_move(&enemy->body);
    work_gun(game, enemy, target);

    for (int seat = 0; seat < PLAYERS; seat++) {
        Ship *ship = &game->ships[seat];
        if (ship_is_flying(ship) && body_contact(&enemy->body, &ship->body) != NEVER) {
            shooter_hurt_enemy(game, enemy, RAMMING_DAMAGE, seat);
            shooter_hurt_ship(game, ship);
        }
    }
}

static bool has_left(const Body *body)
{
    int margin = body->half_width + PIXELS(2);
    return body->x < -margin || (body->dx > 0 && body->x > STAGE_WIDTH + margin);
}

void shooter_tick_enemies(Shooter *game)
{
    int kept = 0;
    for (Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        if (enemy->health > 0)
            tick_enemy(game, enemy);
        if (enemy->health > 0 && !has_left(&enemy->body))
            game->enemies[kept++] = *enemy;
    }
    game->enemy_count = kept;
}
