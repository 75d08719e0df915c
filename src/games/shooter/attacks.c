// A boss's attacks. Each is a rest, a warning, and then the firing.
#include <stdlib.h>

#include "games/shooter/shooter.h"

enum {
    REST_TICKS = 44,
    LANE_WIDTH = PIXELS(6),
    HAIL_SPACING = PIXELS(26),
    LIGHTNING_SPACING = PIXELS(30),
    BARRAGE_LANES = 4,
    CAGE_REACH = PIXELS(19), // from the ship to each beam
    CURTAIN_SPACING = PIXELS(5),
    CURTAIN_SHIFT = PIXELS(17), // from one gap to the next
    SWEEP_STEP = 5,
};

typedef struct {
    int warning, firing;
    int beat; // ticks between shots
} Timing;

static const Timing timings[ATTACK_COUNT] = {
    [VOLLEY] = {36, 60, 20},   [FAN] = {40, 84, 42},      [RING] = {44, 90, 30},
    [SPIRAL] = {44, 140, 7},   [BROOD] = {36, 72, 24},    [BEAM] = {64, 50, 1},
    [RAM] = {70, 200, 1},      [HAIL] = {56, 48, 8},      [BARRAGE] = {56, 48, 8},
    [SWEEP] = {44, 105, 7},    [CURTAIN] = {44, 150, 50}, [GALE] = {50, 180, 36},
    [LIGHTNING] = {60, 28, 1}, [CAGE] = {60, 170, 34},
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

// These, and the next, always include a lane through the ship.
static void add_upright_lanes(Boss *boss, const Body *ship, int spacing)
{
    for (int x = ship->x % spacing; x < STAGE_WIDTH; x += spacing)
        add_lane(boss, (Rect){x - LANE_WIDTH / 2, FIELD_TOP, LANE_WIDTH, FIELD.height});
}

static void add_barrage_lanes(Boss *boss, const Body *ship)
{
    const int spacing = FIELD.height / BARRAGE_LANES;
    for (int i = 0; i < BARRAGE_LANES; i++)
        add_level_lane(boss, FIELD_TOP + wrap(ship->y - FIELD_TOP, spacing) + i * spacing,
                       STAGE_WIDTH, LANE_WIDTH);
}

// One for each solid part that does not follow in the path of another.
static void add_ramming_lane(Boss *boss, const Body *part)
{
    Rect path = body_rect(part);
    for (const Rect *lane = boss->lanes; lane < boss->lanes + boss->lane_count; lane++)
        if (path.y >= lane->y && path.y + path.height <= lane->y + lane->height)
            return;
    add_level_lane(boss, part->y, part->x, path.height);
}

static void mark_lanes(Shooter *game)
{
    Boss *boss = &game->boss;
    const Body *ship = shooter_nearest_ship(game, &(Body){.x = boss->x, .y = boss->y});
    if (boss->attack == HAIL || boss->attack == LIGHTNING)
        add_upright_lanes(boss, ship, boss->attack == HAIL ? HAIL_SPACING : LIGHTNING_SPACING);
    if (boss->attack == BARRAGE)
        add_barrage_lanes(boss, ship);
    for (int side = -1; boss->attack == CAGE && side <= 1; side += 2)
        add_level_lane(boss,
                       clamp(ship->y, FIELD_TOP + CAGE_REACH, FIELD_BOTTOM - CAGE_REACH) +
                           side * CAGE_REACH,
                       STAGE_WIDTH, LANE_WIDTH);
    for (int i = 0; i < boss->part_count; i++) {
        const Body *part = &boss->parts[i].body;
        if (boss->attack == BEAM && boss_part_is_live(boss, i))
            add_level_lane(boss, part->y, part->x, LANE_WIDTH * (boss->phase == GUARDED ? 1 : 2));
        if (boss->attack == RAM && boss_part_is_solid(boss, i))
            add_ramming_lane(boss, part);
    }
    boss->gap = ship->y;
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
    int extra = (int)boss->phase - game->threat.thin_patterns;
    if (boss->attack == VOLLEY) {
        shooter_fire_fan(game, part, aim, boss->phase == GUARDED ? 1 : 3, 2);
    } else if (boss->attack == FAN) {
        shooter_fire_fan(game, part, aim, 3 + 2 * extra, 13);
    } else if (boss->attack == RING) {
        int spacing = game->threat.thin_patterns ? 20 : 12, count = FULL_TURN / spacing;
        shooter_fire_fan(game, part, aim + beat % 2 * spacing / 2, count, spacing);
    } else if (boss->attack == SPIRAL) {
        shooter_fire_fan(game, part, aim + beat * 7, 3 + extra, FULL_TURN / (3 + extra));
    } else if (boss->attack == SWEEP) {
        int middle = timings[SWEEP].firing / timings[SWEEP].beat / 2;
        shooter_fire_fan(game, part,
                         aim + (beat - middle) * (boss->turn % 2 ? SWEEP_STEP : -SWEEP_STEP), 1, 0);
    } else if (boss->attack == GALE || boss->attack == CAGE) {
        shooter_fire_fan(game, part, aim, boss->attack == GALE && extra > 0 ? 3 : 1, 16);
    } else if (boss->attack == BROOD) {
        shooter_add_enemy(game, boss->design->brood, part->x, part->y);
    }
}

static void fire_along_lane(Shooter *game, Rect lane)
{
    Body body = body_of_rect(lane);
    if (game->boss.attack == HAIL) {
        body.y = shooter_gap_at(game, &body).top;
        shooter_fire_fan(game, &body, SOUTH, 1, 0);
    } else if (game->boss.attack == BARRAGE) {
        body.x = STAGE_WIDTH;
        shooter_fire_fan(game, &body, WEST, 1, 0);
    }
}

// Each gap is a short flight from the last, and the first from where the ship was.
static void drop_curtain(Shooter *game)
{
    Boss *boss = &game->boss;
    int half_gap = PIXELS(game->threat.thin_patterns ? 15 : 12);
    int shift = random_percent(&game->random, 50) ? CURTAIN_SHIFT : -CURTAIN_SHIFT;
    bool fits = abs(boss->gap + shift - FIELD_MIDDLE) < PIXELS(28);
    boss->gap += fits ? shift : CURTAIN_SHIFT * sign(FIELD_MIDDLE - boss->gap);
    for (int y = FIELD_TOP + PIXELS(2); y < FIELD_BOTTOM; y += CURTAIN_SPACING)
        if (abs(y - boss->gap) > half_gap)
            shooter_fire_fan(game, &(Body){.x = STAGE_WIDTH, .y = y}, WEST, 1, 0);
}

static void fire(Shooter *game)
{
    static const Cues openings[ATTACK_COUNT] = {[BEAM] = CUE(SOUND_BEAM),
                                                [CAGE] = CUE(SOUND_BEAM),
                                                [RAM] = CUE(SOUND_BOSS_ROAR),
                                                [GALE] = CUE(SOUND_GALE),
                                                [LIGHTNING] = CUE(SOUND_THUNDER)};
    const Boss *boss = &game->boss;
    const Timing *timing = &timings[boss->attack];
    int elapsed = timing->firing - boss->firing;
    game->cues |= elapsed == 0 ? openings[boss->attack] : 0;
    for (int i = 0; i < boss->lane_count && boss_lanes_are_beams(boss); i++) {
        Body beam = body_of_rect(boss->lanes[i]);
        shooter_strike_ships(game, &beam);
        game->effects.shake = max(game->effects.shake, boss->attack == CAGE ? 0 : 4);
    }
    if (elapsed % timing->beat != 0)
        return;
    if (boss->attack == CURTAIN)
        drop_curtain(game);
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
