// An enemy's tick: its move, its gun, and what it runs into.
#include "games/shooter/shooter.h"

enum {
    RAMMING_DAMAGE = 1, // each tick, to an enemy that touches a ship
    BEAM_WIDTH = PIXELS(4),
    SHUTTER_TICKS = 44, // for which a sentry stays open after it fires
    ERUPTION_FURY = 3,  // vents then throw this many times as often
};

// A jelly strikes the floor under it; a lancer, all that is before it.
Rect shooter_enemy_lane(const Shooter *game, const Enemy *enemy)
{
    const Body *body = &enemy->body;
    if (enemy->kind == LANCER)
        return (Rect){0, body->y - BEAM_WIDTH / 2, max(0, body->x - body->half_width), BEAM_WIDTH};
    int floor = shooter_gap(game, game->scroll + body->x, game->scroll + body->x).bottom;
    return (Rect){body->x - BEAM_WIDTH / 2, body->y, BEAM_WIDTH, max(0, floor - body->y)};
}

static void let_out(Shooter *game, const Enemy *parent, EnemyKind kind)
{
    const Body *body = &parent->body;
    int y = body->y + (parent->inverted ? body->half_height : -body->half_height);
    Enemy *child = shooter_add_enemy(game, kind, body->x, y);
    if (child && kind != BOULDER)
        child->heading = enemy_upward(parent, FULL_TURN / 5);
    effects_smoke(&game->effects, body->x, y);
    game->cues |= CUE(SOUND_LAUNCH);
}

static void fire(Shooter *game, Enemy *enemy, const Body *target)
{
    const EnemyDesign *design = &shooter_enemies[enemy->kind];
    int aim = body_bearing(&enemy->body, target) + (enemy->kind == MINE ? FULL_TURN / 16 : 0);
    if (design->shots > 0) {
        shooter_fire_fan(game, &enemy->body, aim, design->shots, design->spread);
    } else if (enemy_has_beam(enemy)) {
        enemy->firing = BEAM_TICKS;
        game->cues |= CUE(enemy->kind == JELLY ? SOUND_THUNDER : SOUND_BEAM);
    } else {
        let_out(game, enemy, enemy->kind == VENT ? BOULDER : DART);
    }
    if (enemy->kind == SENTRY)
        enemy->firing = SHUTTER_TICKS;
}

// It glows through the last ticks of a reload. A beam marks its lane, and so may be used up close.
static void work_gun(Shooter *game, Enemy *enemy, const Body *target)
{
    if (enemy->reload == 0 || enemy->body.x > STAGE_WIDTH - enemy->body.half_width ||
        (enemy->kind == CHASER && enemy->step == 0) || !enemy_is_solid(enemy))
        return;
    bool too_near = !enemy_has_beam(enemy) && body_within(&enemy->body, target, POINT_BLANK);
    if (enemy->body.x < PIXELS(8) || too_near) {
        enemy->reload = max(enemy->reload, enemy_warning(enemy));
        return;
    }
    if (--enemy->reload > 0)
        return;
    fire(game, enemy, target);
    int reload = shooter_enemies[enemy->kind].reload * game->threat.reload_percent / 100;
    if (enemy->kind == VENT && game->piece == ERUPTION)
        reload /= ERUPTION_FURY;
    enemy->reload = reload ? max(reload, enemy_warning(enemy) + enemy->firing) : 0;
}

static bool is_in_view(const Enemy *enemy)
{
    const Body *body = &enemy->body;
    return enemy->kind == CHASER ? body->x + body->half_width > 0
                                 : body->x - body->half_width < STAGE_WIDTH;
}

static void tick_enemy(Shooter *game, Enemy *enemy)
{
    const Body *target = shooter_nearest_ship(game, &enemy->body);
    enemy->age += enemy->age > 0 || is_in_view(enemy);
    enemy->flash = max(0, enemy->flash - 1);
    enemy->firing = max(0, enemy->firing - 1);
    (enemy_is_grounded(enemy) ? shooter_crawl : shooter_fly)(game, enemy, target);
    body_move(&enemy->body);
    work_gun(game, enemy, target);

    if (enemy_has_beam(enemy) && enemy->firing > 0) {
        Body beam = body_of_rect(shooter_enemy_lane(game, enemy));
        shooter_strike_ships(game, &beam);
    }
    for (int seat = 0; seat < PLAYERS && enemy->regrowth == 0; seat++) {
        Ship *ship = &game->ships[seat];
        if (ship_is_flying(ship) && body_contact(&enemy->body, &ship->body) != NEVER) {
            shooter_hurt_enemy(game, enemy, RAMMING_DAMAGE, seat);
            shooter_hurt_ship(game, ship);
        }
    }
}

static bool has_left(const Enemy *enemy)
{
    const Body *body = &enemy->body;
    int margin = body->half_width + PIXELS(2);
    return (enemy->age > 0 && body->x < -margin) ||
           (body->dx > 0 && body->x > STAGE_WIDTH + margin);
}

// One enemy may wake or destroy others, so none is moved along the list until all have had a turn.
void shooter_tick_enemies(Shooter *game)
{
    for (int i = 0; i < game->enemy_count; i++)
        if (game->enemies[i].health > 0)
            tick_enemy(game, &game->enemies[i]);
    int kept = 0;
    for (int i = 0; i < game->enemy_count; i++)
        if (game->enemies[i].health > 0 && !has_left(&game->enemies[i]))
            game->enemies[kept++] = game->enemies[i];
    game->enemy_count = kept;
}
