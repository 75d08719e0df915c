// A boss's body: how it moves, loses its parts, changes phase and dies.
#include "games/shooter/shooter.h"

enum {
    ENTRY_TICKS = 170,
    CRUISING_SPEED = 86,
    FINE = 8,
    BURN_RATE = PIXELS(90), // the larger a part of a wreck, the more often it bursts
    RAM_SPEED = 120,
    RAM_X = PIXELS(26),
    PHASE_REST_TICKS = 70,
    GUARD_POINTS = 1500,
    CORE_POINTS = 10000,
    MID_BOSS_POINTS = 3000,
    MID_BOSS_MEDALS = 4,
    RAGE_TICKS = 240, // that it takes to reach its full fury
};

// A sine of `pixels`, at an angle in FINE parts, so that slow swings are smooth.
static int swing(int pixels, int angle)
{
    int whole = floor_div(angle, FINE);
    return lerp(PIXELS(pixels) * sine(whole), PIXELS(pixels) * sine(whole + 1), wrap(angle, FINE),
                FINE) /
           SINE_ONE;
}

static void place_parts(Boss *boss)
{
    for (int i = 0; i < boss->part_count; i++) {
        const PartDesign *design = &boss->design->parts[i];
        int angle = 2 * boss->clock + design->swing_phase * FINE;
        int across = boss->design->weaves ? 2 * angle : angle + FINE * FULL_TURN / 4;
        int x = PIXELS(design->x) + swing(design->swing_x, across);
        int y = PIXELS(design->y) + swing(design->swing_y, angle);
        body_move_to(&boss->parts[i].body, boss->x + x, boss->y + y);
    }
}

static bool has_live_part(const Boss *boss)
{
    for (int i = 0; i < boss->part_count; i++)
        if (boss_part_is_live(boss, i))
            return true;
    return false;
}

void shooter_begin_boss(Shooter *game, BossKind kind)
{
    Boss *boss = &game->boss;
    bool two_ships = game->ships[0].state == game->ships[1].state;
    int percent = game->threat.boss_health_percent * (two_ships ? 3 : 2) / 2;
    *boss = (Boss){&shooter_bosses[kind], kind, BOSS_ENTRY_X, FIELD_MIDDLE, .rest = ENTRY_TICKS};
    for (const PartDesign *design = boss->design->parts; design->sprite; design++) {
        Part *part = &boss->parts[boss->part_count++];
        part->body.half_width = PIXELS(design->width) / 2;
        part->body.half_height = PIXELS(design->height) / 2;
        part->health = design->health * percent / 100;
        part->gone = design->role == WING;
        if (design->role == CORE)
            boss->full_core_health = part->health;
    }
    boss->full_health = boss_health(boss);
    boss->phase = has_live_part(boss) ? GUARDED : EXPOSED;
    // Twice, so that the parts do not seem to have swept in from the corner of the stage.
    place_parts(boss);
    place_parts(boss);
}

// It sways slowly until it is on station, so that no part ever outruns a ship.
static void move(Boss *boss)
{
    int home = boss_is_leaving(boss) ? BOSS_ENTRY_X : PIXELS(boss->design->x);
    bool holds_lane = boss->lane_count > 0 && (boss->attack == BEAM || boss->attack == RAM);
    if (!holds_lane) {
        boss->clock = (boss->clock + (boss->x == home ? 3 : 1)) % (FINE * FULL_TURN);
        boss->x = approach(boss->x, home, CRUISING_SPEED);
        boss->rage += boss->phase == ENRAGED && boss->rage < RAGE_TICKS;
        boss->y = FIELD_MIDDLE + swing(boss->design->bob, boss->clock) +
                  lerp(0, swing(boss->design->fury, boss->clock), boss->rage, RAGE_TICKS);
    } else if (boss->attack == RAM && boss->warning == 0) {
        bool must_return = boss->firing * RAM_SPEED <= home - boss->x + RAM_SPEED;
        boss->x = approach(boss->x, must_return ? home : RAM_X, RAM_SPEED);
    }
    place_parts(boss);
}

static void burn(Shooter *game)
{
    Boss *boss = &game->boss;
    boss->dying++;
    boss->y += 6;
    place_parts(boss);
    for (int i = 0; i < boss->part_count; i++) {
        const Body *body = &boss->parts[i].body;
        if (boss->parts[i].gone || body->half_height == 0)
            continue;
        if (boss->dying == boss_death_ticks(boss)) {
            shooter_explode(game, body, true);
            for (int more = body->half_height / PIXELS(5); more > 0; more--)
                effects_explode_within(&game->effects, body_rect(body), true);
        } else if ((boss->dying + 5 * i) % (BURN_RATE / body->half_height + 1) == 0) {
            effects_explode_within(&game->effects, body_rect(body), false);
            game->effects.shake = 6;
            game->cues |= CUE(SOUND_EXPLOSION);
        } else if (boss->dying % 32 == 2 && boss_role(boss, i) == CORE) {
            shooter_explode(game, body, true);
        }
    }
}

void shooter_tick_boss(Shooter *game)
{
    Boss *boss = &game->boss;
    for (int i = 0; i < boss->part_count; i++)
        boss->parts[i].flash = max(0, boss->parts[i].flash - 1);
    if (boss->dying) {
        burn(game);
        return;
    }
    boss->age = min(boss->age + 1, BOSS_PAR);
    move(boss);
    if (!boss_is_leaving(boss))
        shooter_tick_attack(game);
    for (int i = 0; i < boss->part_count; i++) {
        const Body *body = &boss->parts[i].body;
        if (boss_part_is_solid(boss, i))
            shooter_strike_ships(game, body);
        if (boss->phase == ENRAGED && boss_role(boss, i) == CORE && game->clock % 4 == 0)
            effects_smoke(&game->effects, body->x + body->half_width, body->y - body->half_height);
    }
}

static void break_off_attack(Boss *boss)
{
    boss->warning = boss->firing = boss->lane_count = 0;
    boss->rest = max(boss->rest, PHASE_REST_TICKS);
}

static void begin_phase(Shooter *game, BossPhase phase)
{
    game->boss.phase = phase;
    game->boss.turn = 0;
    game->effects.shake = 30;
    game->cues |= CUE(SOUND_BOSS_ROAR);
    for (int i = 0; i < game->boss.part_count && phase == ENRAGED; i++) {
        Part *part = &game->boss.parts[i];
        PartRole role = boss_role(&game->boss, i);
        for (int blast = 0; role == SHELL && blast < 6; blast++)
            effects_explode_within(&game->effects, body_rect(&part->body), true);
        part->gone = role == SHELL || (part->gone && role != WING);
    }
}

static void lose_guard(Shooter *game, int guard)
{
    Boss *boss = &game->boss;
    for (int i = 0; i < boss->part_count; i++) {
        if (i + boss->design->parts[i].falls_with == guard) {
            boss->parts[i].gone = true;
            shooter_explode(game, &boss->parts[i].body, i == guard);
        }
    }
    bool guarded = has_live_part(boss);
    if (boss->attack == BEAM || !guarded)
        break_off_attack(boss);
    if (!guarded)
        begin_phase(game, EXPOSED);
}

// A boss's bonus waits for the tally, but a mid-boss pays on the spot.
static void pay_for_mid_boss(Shooter *game, const Body *where)
{
    int bonus = boss_bonus(&game->boss);
    popups_score(&game->effects.popups, (Point){where->x, where->y}, bonus);
    shooter_drop_capsules(game, *where, game->boss.design->prize);
    for (int seat = 0; seat < PLAYERS; seat++) {
        shooter_score(game, seat, bonus);
        for (int i = 1; i <= MID_BOSS_MEDALS && game->ships[seat].state == SEAT_PLAYING; i++)
            shooter_drop_medal(
                game, &(Body){.x = where->x + PIXELS(10) * i, .y = where->y + PIXELS(8) * seat},
                seat);
    }
}

static void die(Shooter *game, const Body *last_part, int seat)
{
    break_off_attack(&game->boss);
    game->boss.dying = 1;
    game->enemy_shot_count = 0;
    for (Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        if (enemy->age == 0 && boss_is_mid(&game->boss))
            continue;
        effects_explode(&game->effects, enemy->body.x, enemy->body.y, false);
        enemy->health = 0;
    }
    shooter_score(game, seat, boss_is_mid(&game->boss) ? MID_BOSS_POINTS : CORE_POINTS);
    if (boss_is_mid(&game->boss))
        pay_for_mid_boss(game, last_part);
    game->cues |= CUE(boss_is_mid(&game->boss) ? SOUND_BIG_EXPLOSION : SOUND_BOSS_DEATH);
}

void shooter_hurt_boss(Shooter *game, int part, int damage, int seat)
{
    Boss *boss = &game->boss;
    Part *struck = &boss->parts[part];
    if (!boss_part_is_live(boss, part))
        return;
    flash_start(&struck->flash);
    struck->health = max(0, struck->health - damage);
    if (boss_health(boss) == 0) {
        die(game, &struck->body, seat);
    } else if (struck->health == 0) {
        shooter_score(game, seat, GUARD_POINTS);
        lose_guard(game, part);
    } else if (boss->phase == EXPOSED && struck->health <= boss->full_core_health / 2) {
        begin_phase(game, ENRAGED);
    }
}
