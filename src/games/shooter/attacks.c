// A boss's attacks. Each is a rest, a warning, and then the firing.
#include "games/shooter/shooter.h"

enum { REST_TICKS = 44, LANE_WIDTH = PIXELS(6), HAIL_SPACING = PIXELS(26), BARRAGE_LANES = 4 };

typedef struct {
    int warning, firing;
    int beat; // ticks between shots
} Timing;

static const Timing timings[ATTACK_COUNT] = {
    [VOLLEY] = {36, 60, 20}, [FAN] = {40, 84, 42},   [RING] = {44, 90, 30},
    [SPIRAL] = {44, 140, 7}, [BROOD] = {36, 72, 24}, [BEAM] = {64, 50, 1},
    [RAM] = {70, 200, 1},    [HAIL] = {56, 48, 8},   [BARRAGE] = {56, 48, 8},
};

static void add_lane(Boss *boss, Rect lane)
{
    if (boss->lane_count < MAX_LANES)
        boss->lanes[boss->lane_count++] = lane;
}

static void add_level_lane(Boss *boss, int y, int length, int width)
{
    add_lane(boss, (Rect){0, y - width / 2, length, width});
}

// Evenly spaced lanes always include one through the ship.
static void mark_lanes(Shooter *game)
{
    Boss *boss = &game->boss;
    const Body *ship = shooter_nearest_ship(game, &(Body){.x = boss->x, .y = boss->y});
    const int spacing = FIELD.height / BARRAGE_LANES;
    for (int x = ship->x % HAIL_SPACING; boss->attack == HAIL && x < STAGE_WIDTH; x += HAIL_SPACING)
        add_lane(boss, (Rect){x - LANE_WIDTH / 2, FIELD_TOP, LANE_WIDTH, FIELD.height});
    for (int i = 0; boss->attack == BARRAGE && i < BARRAGE_LANES; i++)
        add_level_lane(boss, FIELD_TOP + wrap(ship->y - FIELD_TOP, spacing) + i * spacing,
                       STAGE_WIDTH, LANE_WIDTH);
    for (int i = 0; i < boss->part_count; i++) {
        const Body *part = &boss->parts[i].body;
        if (boss->attack == BEAM && boss_part_is_live(boss, i))
            add_level_lane(boss, part->y, part->x, LANE_WIDTH * (boss->phase == GUARDED ? 1 : 2));
        if (boss->attack == RAM && boss_role(boss, i) == ARMOUR)
            add_level_lane(boss, part->y, part->x, 2 * part->half_height);
    }
}

static void begin_attack(Shooter *game)
{
    Boss *boss = &game->boss;
    boss->attack = boss->design->attacks[boss->phase][boss->turn];
    boss->turn = (boss->turn + 1) % MAX_PHASE_ATTACKS;
    boss->warning = timings[boss->attack].warning;
    boss->firing = timings[boss->attack].firing;
    mark_lanes(game);
    game->cues |= CUE(SOUND_BOSS_CHARGE);
}

static void fire_from_part(Shooter *game, const Body *part, int beat)
{
    const Boss *boss = &game->boss;
    int aim = body_bearing(part, shooter_nearest_ship(game, part));
    int extra = (int)boss->phase - (game->difficulty == EASY);
    if (boss->attack == VOLLEY) {
        shooter_fire_fan(game, part, aim, boss->phase == GUARDED ? 1 : 3, 2);
    } else if (boss->attack == FAN) {
        shooter_fire_fan(game, part, aim, 3 + 2 * extra, 13);
    } else if (boss->attack == RING) {
        int spacing = game->difficulty == EASY ? 20 : 12, count = FULL_TURN / spacing;
        shooter_fire_fan(game, part, aim + beat % 2 * spacing / 2, count, spacing);
    } else if (boss->attack == SPIRAL) {
        shooter_fire_fan(game, part, aim + beat * 7, 3 + extra, FULL_TURN / (3 + extra));
    } else if (boss->attack == BROOD) {
        shooter_add_enemy(game, boss->design->brood, part->x, part->y);
    }
}

static void fire_along_lane(Shooter *game, Rect lane)
{
    Body body = body_of_rect(lane);
    if (game->boss.attack == BEAM) {
        shooter_strike_ships(game, &body);
        game->effects.shake = max(game->effects.shake, 4);
    } else if (game->boss.attack == HAIL) {
        body.y = shooter_gap_at(game, &body).top;
        shooter_fire_fan(game, &body, SOUTH, 1, 0);
    } else if (game->boss.attack == BARRAGE) {
        body.x = STAGE_WIDTH;
        shooter_fire_fan(game, &body, WEST, 1, 0);
    }
}

static void fire(Shooter *game)
{
    const Boss *boss = &game->boss;
    const Timing *timing = &timings[boss->attack];
    int elapsed = timing->firing - boss->firing;
    if (elapsed == 0 && (boss->attack == BEAM || boss->attack == RAM))
        game->cues |= CUE(boss->attack == BEAM ? SOUND_BEAM : SOUND_BOSS_ROAR);
    if (elapsed % timing->beat != 0)
        return;
    for (int i = 0; i < boss->part_count; i++)
        if (boss_part_is_live(boss, i))
            fire_from_part(game, &boss->parts[i].body, elapsed / timing->beat);
    for (int i = 0; i < boss->lane_count; i++)
        fire_along_lane(game, boss->lanes[i]);
}

void shooter_tick_attack(Shooter *game)
{
    Boss *boss = &game->boss;
    if (boss->rest > 0) {
        if (--boss->rest == 0)
            begin_attack(game);
    } else if (boss->warning > 0) {
        boss->warning--;
    } else {
        fire(game);
        if (--boss->firing > 0)
            return;
        int rest = REST_TICKS * game->threat.reload_percent / 100;
        boss->rest =
            random_between(&game->random, rest / 2, boss->phase == ENRAGED ? rest / 2 : rest);
        boss->lane_count = 0;
    }
}
