// Shots in flight, on both sides. Each is followed along the whole of its move.
#include <stdlib.h>

#include "games/shooter/shooter.h"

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

// When its middle first met rock or left the field, or NEVER.
static int leaves_open_air(const Shooter *game, const Body *shot)
{
    int steps = max(abs(shot->dx), abs(shot->dy)) / PIXELS(1) + 1;
    for (int step = 1; step <= steps; step++) {
        int x = shot->x - shot->dx * (steps - step) / steps;
        int y = shot->y - shot->dy * (steps - step) / steps;
        Gap gap = stage_gap(game->stage, game->scroll + x, game->scroll + x);
        if (x < 0 || x > STAGE_WIDTH || y < gap.top || y > gap.bottom)
            return step * WHOLE_TICK / steps;
    }
    return NEVER;
}

static Hit first_hit(Shooter *game, const Body *shot, int before)
{
    Hit hit = {before, NULL, -1};
    for (Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        int when = enemy->health > 0 ? body_contact(shot, &enemy->body) : NEVER;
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
    int end = leaves_open_air(game, &shot->body);
    for (;;) {
        Hit hit = first_hit(game, &shot->body, end);
        if (!hit.enemy && hit.part < 0)
            return end == NEVER;
        Body where = part_way(&shot->body, hit.when);
        bool harmless = !hit.enemy && !boss_part_is_live(&game->boss, hit.part);
        effects_spark(&game->effects, where.x + where.half_width, where.y,
                      harmless ? RGB(0x6070a0) : RGB(0xffc030));
        game->cues |= CUE(harmless ? SOUND_RICOCHET : SOUND_HIT);
        if (!hit.enemy) {
            shooter_hurt_boss(game, hit.part, shot->damage, shot->seat);
            return false;
        }
        shooter_hurt_enemy(game, hit.enemy, shot->damage, shot->seat);
        if (shot->kind != SHOT_LASER || hit.enemy->health > 0)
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
    int end = leaves_open_air(game, shot);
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
