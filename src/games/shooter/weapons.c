// What a ship fires, and its bomb. A shot is followed along the whole of its move.
#include "games/shooter/shooter.h"

enum { SPREAD_ANGLE = 7, BOMB_DAMAGE = 2, BOMB_SAFETY_TICKS = 70 };

static void fire(Shooter *game, int seat, const Body *from, ShotKind kind, int heading, int damage)
{
    if (game->shot_count == MAX_SHOTS)
        return;
    Body body = {from->x + PIXELS(2), from->y, .half_width = PIXELS(2), .half_height = PIXELS(2)};
    body_head(&body, heading, kind == SHOT_LASER ? LASER_SPEED : BOLT_SPEED);
    game->shots[game->shot_count++] = (Shot){body, kind, damage, seat, 0};
}

static void fire_volley(Shooter *game, int seat)
{
    const Ship *ship = &game->ships[seat];
    bool laser = ship->level > 0 && ship->weapon == LASER;
    if (laser)
        fire(game, seat, &ship->body, SHOT_LASER, EAST, BOLT_DAMAGE + ship->level);
    else
        fire(game, seat, &ship->body, SHOT_BOLT, EAST, BOLT_DAMAGE);
    for (int pair = 1; pair <= ship->level && !laser; pair++) {
        fire(game, seat, &ship->body, SHOT_PELLET, EAST - pair * SPREAD_ANGLE, 1);
        fire(game, seat, &ship->body, SHOT_PELLET, EAST + pair * SPREAD_ANGLE, 1);
    }
    for (int i = 0; i < ship->companion_count; i++)
        fire(game, seat, &ship->companions[i], SHOT_PELLET, EAST, 1);
    game->cues |= CUE(laser ? SOUND_LASER : SOUND_SHOT);
}

void shooter_use_weapons(Shooter *game, int seat, Pad pad)
{
    Ship *ship = &game->ships[seat];
    ship->reload = max(0, ship->reload - 1);
    if ((pad.held | pad.pressed) & BUTTON_A && ship->reload == 0) {
        fire_volley(game, seat);
        ship->reload = RELOAD_TICKS;
    }
    if (pad.pressed & BUTTON_B && ship->bombs > 0 && ship->bomb_left == 0 && !game->boss.dying) {
        ship->bombs--;
        ship->bomb = ship->body;
        ship->bomb_left = BOMB_TICKS;
        ship->safety = max(ship->safety, BOMB_SAFETY_TICKS);
        game->effects.shake = 20;
        game->cues |= CUE(SOUND_BOMB);
    }
}

// A wave spreads from where the bomb went off, and burns all that is inside it.
void shooter_tick_bomb(Shooter *game, int seat)
{
    Ship *ship = &game->ships[seat];
    if (ship->bomb_left == 0)
        return;
    int radius = (BOMB_TICKS - --ship->bomb_left) * BOMB_GROWTH, kept = 0;
    for (const Body *shot = game->enemy_shots; shot < game->enemy_shots + game->enemy_shot_count;
         shot++) {
        if (body_within(shot, &ship->bomb, radius))
            effects_spark(&game->effects, shot->x, shot->y, WHITE);
        else
            game->enemy_shots[kept++] = *shot;
    }
    game->enemy_shot_count = kept;
    for (Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++)
        if (enemy->age > 0 && body_within(&enemy->body, &ship->bomb, radius))
            shooter_hurt_enemy(game, enemy, BOMB_DAMAGE, seat);
    for (int i = 0; i < game->boss.part_count; i++)
        if (boss_part_is_live(&game->boss, i) &&
            body_within(&game->boss.parts[i].body, &ship->bomb, radius))
            shooter_hurt_boss(game, i, BOMB_DAMAGE, seat);
}

typedef struct {
    int when;
    Enemy *enemy;
    int part; // of the boss, or -1
} Hit;

static Body part_way(const Body *body, int when)
{
    Body there = *body;
    there.x = lerp(body->x - body->dx, body->x, when, WHOLE_TICK);
    there.y = lerp(body->y - body->dy, body->y, when, WHOLE_TICK);
    return there;
}

static Hit first_hit(Shooter *game, const Body *shot, int before)
{
    Hit hit = {before, NULL, -1};
    for (Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        int when = enemy_is_solid(enemy) ? body_contact(shot, &enemy->body) : NEVER;
        if (when < hit.when)
            hit = (Hit){when, enemy, -1};
    }
    for (int i = 0; i < game->boss.part_count; i++) {
        const Body *part = &game->boss.parts[i].body;
        int when = boss_part_is_solid(&game->boss, i) ? body_contact(shot, part) : NEVER;
        if (when < hit.when)
            hit = (Hit){when, NULL, i};
    }
    return hit;
}

// False once it is spent. A laser flies on through whatever it destroys.
static bool tick_shot(Shooter *game, Shot *shot)
{
    if (++shot->age > PELLET_TICKS && shot->kind == SHOT_PELLET)
        return false;
    body_move(&shot->body);
    int end = shooter_leaves_open_air(game, &shot->body);
    for (;;) {
        Hit hit = first_hit(game, &shot->body, end);
        if (!hit.enemy && hit.part < 0)
            return end == NEVER;
        Body where = part_way(&shot->body, hit.when);
        bool harmless =
            hit.enemy ? enemy_is_armoured(hit.enemy) : !boss_part_is_live(&game->boss, hit.part);
        effects_spark(&game->effects, where.x + where.half_width, where.y,
                      harmless ? RGB(0x6070a0) : RGB(0xffc030));
        game->cues |= CUE(harmless ? SOUND_RICOCHET : SOUND_HIT);
        if (harmless)
            return false;
        if (!hit.enemy) {
            shooter_hurt_boss(game, hit.part, shot->damage, shot->seat);
            return false;
        }
        shooter_hurt_enemy(game, hit.enemy, shot->damage, shot->seat);
        if (shot->kind != SHOT_LASER || enemy_is_solid(hit.enemy))
            return false;
    }
}

void shooter_tick_shots(Shooter *game)
{
    int kept = 0;
    for (int i = 0; i < game->shot_count; i++)
        if (tick_shot(game, &game->shots[i]))
            game->shots[kept++] = game->shots[i];
    game->shot_count = kept;
}
