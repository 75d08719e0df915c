// The kinds of enemy. Brings them on in formation, and pays for shooting them down.
#include "games/shooter/shooter.h"

enum {
    LEAD_COLS = 8, // a wave forms up this far out of sight
    SWARM_RELOAD = 240,
    WHOLE_WAVE_POINTS = 500,
};

const EnemyDesign shooter_enemies[ENEMY_KIND_COUNT] = {
    [DRONE] = {8, 8, 80, 3, 100, 0},     [DART] = {12, 6, 118, 2, 150, 0},
    [SWOOPER] = {10, 8, 104, 3, 120, 0}, [GUNSHIP] = {14, 10, 54, 15, 400, 110},
    [MINE] = {10, 10, 48, 12, 250, 200}, [CRUISER] = {32, 14, 44, 84, 2000, 90},
    [HOPPER] = {10, 8, 90, 3, 200, 0},   [TURRET] = {10, 8, 0, 6, 300, 140},
    [ROCKET] = {6, 12, 100, 2, 200, 0},
};

Enemy *shooter_add_enemy(Shooter *game, EnemyKind kind, int x, int y)
{
    if (game->enemy_count == MAX_ENEMIES)
        return NULL;
    const EnemyDesign *design = &shooter_enemies[kind];
    bool borrows_gun = game->threat.swarms_shoot && (kind == DRONE || kind == SWOOPER);
    int reload = (borrows_gun ? SWARM_RELOAD : design->reload / 2) * game->threat.reload_percent;
    Enemy *enemy = &game->enemies[game->enemy_count++];
    *enemy = (Enemy){
        .body = {x, y, 0, 0, PIXELS(design->width) / 2, PIXELS(design->height) / 2},
        .kind = kind,
        .wave = NO_WAVE,
        .health = design->health,
        .heading = WEST,
        .reload = reload ? SHOT_WARNING + random_below(&game->random, reload / 100) : 0,
        .inverted = y < FIELD_MIDDLE,
    };
    return enemy;
}

static void add_member(Shooter *game, const Wave *wave, int place)
{
    const EnemyDesign *design = &shooter_enemies[wave->kind];
    int along = PIXELS(design->width + 3), across = PIXELS(design->height + 2);
    int x = COLS(wave->col) - game->scroll, y = ROWS(wave->row) + ROWS(1) / 2;
    int rank = (place + 1) / 2, wing = place % 2 ? -rank : rank;
    switch (wave->formation) {
    case LINE:
        x += place * along;
        break;
    case WALL:
        y += wing * across;
        break;
    case WEDGE:
        x += rank * along;
        y += wing * across * 2 / 3;
        break;
    case PINCER:
        x += place / 2 * along;
        y = place % 2 ? 2 * FIELD_MIDDLE - y : y;
        break;
    case SCATTER:
        x += place * along * 3 / 2;
        y += random_between(&game->random, -PIXELS(26), PIXELS(26));
        break;
    }
    Enemy *enemy = shooter_add_enemy(game, wave->kind, x, y);
    if (enemy)
        enemy->wave = (int)(wave - game->stage->waves);
}

void shooter_launch_waves(Shooter *game)
{
    for (; game->next_wave < game->stage->wave_count; game->next_wave++) {
        const Wave *wave = &game->stage->waves[game->next_wave];
        if (COLS(wave->col - LEAD_COLS) > game->scroll + STAGE_WIDTH)
            return;
        for (int place = 0; place < wave->count; place++)
            add_member(game, wave, place);
    }
}

// One for each player, far enough apart to share.
static void drop_prizes(Shooter *game, Body where, Prize prize)
{
    for (int seat = 0; seat < PLAYERS; seat++) {
        if (game->ships[seat].state == SEAT_PLAYING) {
            shooter_drop_capsule(game, &where, prize);
            where.y += where.y < FIELD_MIDDLE ? PIXELS(20) : -PIXELS(20);
        }
    }
}

// A boss's brood pays nothing, or a fight could be drawn out for points.
void shooter_hurt_enemy(Shooter *game, Enemy *enemy, int damage, int seat)
{
    if (enemy->health <= 0)
        return;
    flash_start(&enemy->flash);
    enemy->health -= damage;
    if (enemy->health > 0)
        return;
    shooter_explode(game, &enemy->body, enemy->kind == CRUISER);
    if (enemy->wave == NO_WAVE)
        return;
    const Wave *wave = &game->stage->waves[enemy->wave];
    shooter_score(game, seat, shooter_enemies[enemy->kind].points);
    if (++game->kills[enemy->wave] < wave->count)
        return;
    if (wave->prize != NO_PRIZE) {
        drop_prizes(game, enemy->body, wave->prize);
    } else if (wave->count > 2) {
        shooter_score(game, seat, WHOLE_WAVE_POINTS);
        popups_score(&game->effects.popups, (Point){enemy->body.x, enemy->body.y},
                     WHOLE_WAVE_POINTS);
    }
}
