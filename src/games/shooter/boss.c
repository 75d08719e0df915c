// A boss's body: how it moves, loses its parts, changes phase and dies.
#include "games/shooter/shooter.h"

enum {
    ENTRY_X = STAGE_WIDTH + PIXELS(72),
    ENTRY_TICKS = 170,
    CRUISING_SPEED = 86,
    FINE = 8,
    BURN_RATE = PIXELS(90), // the larger a part of a wreck, the more often it bursts
    RAM_SPEED = 120,
    RAM_X = PIXELS(26),
    PHASE_REST_TICKS = 70,
    GUARD_POINTS = 1500,
    CORE_POINTS = 10000,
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
        int x = PIXELS(design->x) + swing(design->swing_x, angle + FINE * FULL_TURN / 4);
        int y = PIXELS(design->y) + swing(design->swing_y, angle);
        body_move_to(&boss->parts[i].body, boss->x + x, boss->y + y);
    }
}

void shooter_begin_boss(Shooter *game)
{
    Boss *boss = &game->boss;
    bool two_ships = game->ships[0].state == game->ships[1].state;
    int percent = game->threat.boss_health_percent * (two_ships ? 3 : 2) / 2;
    *boss = (Boss){&shooter_bosses[game->stage->boss], ENTRY_X, FIELD_MIDDLE, .rest = ENTRY_TICKS};
    for (const PartDesign *design = boss->design->parts; design->sprite; design++) {
        Part *part = &boss->parts[boss->part_count++];
        part->body.half_width = PIXELS(design->width) / 2;
        part->body.half_height = PIXELS(design->height) / 2;
        part->health = design->health * percent / 100;
        if (design->role == CORE)
            boss->full_core_health = part->health;
    }
    boss->full_health = boss_health(boss);
    // Twice, so that the parts do not seem to have swept in from the corner of the stage.
    place_parts(boss);
    place_parts(boss);
}

// It sways slowly until it is on station, so that no part ever outruns a ship.
static void move(Boss *boss)
{
    int home = PIXELS(boss->design->x);
    bool holds_lane = boss->lane_count > 0 && (boss->attack == BEAM || boss->attack == RAM);
    if (!holds_lane) {
        boss->clock = (boss->clock + (boss->x == home ? 3 : 1)) % (FINE * FULL_TURN);
        boss->x = approach(boss->x, home, CRUISING_SPEED);
        boss->y = FIELD_MIDDLE + swing(boss->design->bob, boss->clock);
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
        if (boss->parts[i].gone || boss_role(boss, i) == TRIM)
            continue;
        if (boss->dying == BOSS_DEATH_TICKS) {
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
    move(boss);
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
}

static void lose_guard(Shooter *game, int guard)
{
    Boss *boss = &game->boss;
    bool guarded = false;
    for (int i = 0; i < boss->part_count; i++) {
        if (i + boss->design->parts[i].falls_with == guard) {
            boss->parts[i].gone = true;
            shooter_explode(game, &boss->parts[i].body, i == guard);
        }
        guarded |= boss_part_is_live(boss, i);
    }
    if (boss->attack == BEAM || !guarded)
        break_off_attack(boss);
    if (!guarded)
        begin_phase(game, EXPOSED);
}

static void die(Shooter *game)
{
    break_off_attack(&game->boss);
    game->boss.dying = 1;
    game->enemy_shot_count = 0;
    for (Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        effects_explode(&game->effects, enemy->body.x, enemy->body.y, false);
        enemy->health = 0;
    }
    game->cues |= CUE(SOUND_BOSS_DEATH);
}

void shooter_hurt_boss(Shooter *game, int part, int damage, int seat)
{
    Boss *boss = &game->boss;
    Part *struck = &boss->parts[part];
    if (!boss_part_is_live(boss, part))
        return;
    flash_start(&struck->flash);
    struck->health = max(0, struck->health - damage);
    if (struck->health > 0) {
        if (boss->phase == EXPOSED && struck->health <= boss->full_core_health / 2)
            begin_phase(game, ENRAGED);
    } else if (boss->phase == GUARDED) {
        shooter_score(game, seat, GUARD_POINTS);
        lose_guard(game, part);
    } else {
        shooter_score(game, seat, CORE_POINTS);
        die(game);
    }
}
