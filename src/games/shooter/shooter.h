// Shooter: a ship, a landscape that scrolls by itself, and a boss at the end of it.
#pragma once

#include "engine/game.h"
#include "games/shooter/content.h"
#include "games/shooter/effects.h"

// Positions a tick, slowest first. Enemies fly between the first two.
enum {
    SCROLL_SPEED = 40,
    SHIP_SPEED = 128,
    SLOWEST_ENEMY_SHOT = 136,
    FASTEST_ENEMY_SHOT = 240,
    BOLT_SPEED = 520,
    LASER_SPEED = 900,
};

enum {
    MAX_ENEMIES = 48,
    MAX_SHOTS = 96,
    MAX_CAPSULES = 8,
    MAX_COMPANIONS = 2,
    MAX_STOCK = 9, // of lives, and of bombs
    BOLT_DAMAGE = 3,
    WEAPON_LEVELS = 3,
    SHIELD_HITS = 2,
    FIRST_EXTRA_LIFE = 40000,
    EXTRA_LIFE_EVERY = 100000,
    BOMB_GROWTH = PIXELS(4),
    DIAGONAL_SPEED = SHIP_SPEED * 181 / 256, // along each axis
    SHIP_EDGE_X = PIXELS(8), // how near its middle may come to the edges of the field
    SHIP_EDGE_Y = PIXELS(3),
    NO_WAVE = -1,
};

// In ticks.
enum {
    RESPAWN_TICKS = 60,
    SAFETY_TICKS = 150,
    BOMB_TICKS = 44,
    RELOAD_TICKS = 8,
    PELLET_TICKS = 24, // the spread gun is wide, but short
    SHOT_WARNING = 26,
    FADE_TICKS = 30,
    CLEARED_TICKS = 260,
    DEPARTURE_TICKS = 70, // the last of CLEARED_TICKS
};

typedef enum {
    SOUND_SHOT,
    SOUND_LASER,
    SOUND_HIT,
    SOUND_RICOCHET,
    SOUND_EXPLOSION,
    SOUND_BIG_EXPLOSION,
    SOUND_ENEMY_SHOT,
    SOUND_LAUNCH,
    SOUND_CAPSULE,
    SOUND_POWER_UP,
    SOUND_EXTRA_LIFE,
    SOUND_BOMB,
    SOUND_SHIELD_HIT,
    SOUND_DEATH,
    SOUND_ENTER,
    SOUND_STAGE_START,
    SOUND_ALARM,
    SOUND_BOSS_CHARGE,
    SOUND_BEAM,
    SOUND_BOSS_ROAR,
    SOUND_BOSS_DEATH,
    SOUND_STAGE_CLEAR,
    SOUND_WARP,
    SOUND_COUNT,
} ShooterSound;

typedef struct {
    SeatState state;
    Body body;
    uint32_t score, next_extra_life;
    int lives, bombs, shield;
    Prize weapon; // SPREAD or LASER, once `level` is above 0
    int level, companion_count;
    Body companions[MAX_COMPANIONS];
    int away, safety, reload; // ticks left of each
    int bank;                 // how long it has been climbing (negative) or diving
    Body bomb;
    int bomb_left;
} Ship;

typedef struct {
    int width, height; // of the hit box, in pixels
    int speed, health, points;
    int reload; // ticks between shots; 0 if it has no gun
} EnemyDesign;

extern const EnemyDesign shooter_enemies[ENEMY_KIND_COUNT];

typedef struct {
    Body body;
    EnemyKind kind;
    int wave;
    int health, heading;
    int age;  // since it came into view
    int step; // of its manoeuvre
    int reload, flash;
    bool inverted; // hangs from the ceiling, or mirrors its path
} Enemy;

typedef enum { SHOT_BOLT, SHOT_PELLET, SHOT_LASER } ShotKind;

typedef struct {
    Body body;
    ShotKind kind;
    int damage, seat, age;
} Shot;

typedef struct {
    Body body;
    Prize prize;
} Capsule;

// What the difficulty and the loop make of the enemy.
typedef struct {
    int shot_speed;
    int reload_percent, boss_health_percent;
    bool swarms_shoot;
} Threat;

enum { TUNE_MAIN, TUNE_RESULT };
typedef enum { ACT_FLIGHT, ACT_BRAKING, ACT_BOSS, ACT_CLEARED } Act;

typedef struct {
    const ShooterContent *content;
    const Levels *stages;
    Difficulty difficulty;
    int starting_lives;
    bool swapped;
    Random random;
    Cues cues;
    int clock; // of the animations; it runs on when the game is over

    const Stage *stage;
    int stage_number; // from 1, counting on through loops
    Threat threat;
    Act act;
    int act_ticks;
    int scroll, scroll_speed;
    int next_wave;
    uint8_t kills[MAX_WAVES];

    Ship ships[PLAYERS];
    Boss boss;
    int enemy_count, shot_count, enemy_shot_count, capsule_count;
    Enemy enemies[MAX_ENEMIES];
    Shot shots[MAX_SHOTS];
    Body enemy_shots[MAX_SHOTS];
    Capsule capsules[MAX_CAPSULES];
    Effects effects;
} Shooter;

typedef struct {
    Buttons stick;
    int wait; // ticks until it looks again
} ShooterBot;

static inline bool ship_is_flying(const Ship *ship)
{
    return ship->state == SEAT_PLAYING && ship->away == 0;
}

static inline bool enemy_is_taking_aim(const Enemy *enemy)
{
    return enemy->reload > 0 && enemy->reload < SHOT_WARNING;
}

static inline bool enemy_is_grounded(const Enemy *enemy)
{
    return enemy->kind == HOPPER || enemy->kind == TURRET || enemy->kind == ROCKET;
}

static inline bool enemy_carries_prize(const Shooter *game, const Enemy *enemy)
{
    return enemy->wave != NO_WAVE && game->stage->waves[enemy->wave].prize != NO_PRIZE;
}

// In ACT_CLEARED, the ticks since the ships began to leave.
static inline int shooter_departure(const Shooter *game)
{
    return game->act_ticks - (CLEARED_TICKS - DEPARTURE_TICKS);
}

static inline int shooter_scroll_left(const Shooter *game)
{
    return COLS(game->stage->cols - STAGE_COLS) - game->scroll;
}

// The open air above and below a body.
static inline Gap shooter_gap_at(const Shooter *game, const Body *body)
{
    int x = game->scroll + body->x;
    return stage_gap(game->stage, x - body->half_width, x + body->half_width);
}

static inline int shooter_clear_bonus(const Shooter *game)
{
    return 5000 * min(game->stage_number, 10);
}

extern const Game shooter_game;

// rules.c
void shooter_start(void *state, const GameSetup *setup);
Cues shooter_tick(void *state, const Pad pads[PLAYERS]);
void shooter_join(void *state, int seat);
GameStatus shooter_status(const void *state);
void shooter_begin_stage(Shooter *game, int number);

// ship.c
void shooter_place_ship(Shooter *game, int seat);
void shooter_tick_ship(Shooter *game, int seat, Pad pad);

// hazards.c
void shooter_explode(Shooter *game, const Body *body, bool large);
void shooter_strike_ships(Shooter *game, const Body *hazard);
void shooter_hurt_ship(Shooter *game, Ship *ship);
const Body *shooter_nearest_ship(const Shooter *game, const Body *from);
int shooter_leaves_open_air(const Shooter *game, const Body *shot);
// `count` shots, `spacing` apart in angle, about a heading.
void shooter_fire_fan(Shooter *game, const Body *from, int heading, int count, int spacing);
void shooter_tick_enemy_shots(Shooter *game);

// prizes.c
void shooter_score(Shooter *game, int seat, int points);
void shooter_drop_capsule(Shooter *game, const Body *where, Prize prize);
void shooter_tick_capsules(Shooter *game);

// weapons.c
void shooter_use_weapons(Shooter *game, int seat, Pad pad);
void shooter_tick_bomb(Shooter *game, int seat);
void shooter_tick_shots(Shooter *game);

// waves.c
Enemy *shooter_add_enemy(Shooter *game, EnemyKind kind, int x, int y); // NULL if there is no room
void shooter_launch_waves(Shooter *game);
void shooter_hurt_enemy(Shooter *game, Enemy *enemy, int damage, int seat);

// enemies.c
void shooter_tick_enemies(Shooter *game);

// boss.c and attacks.c
void shooter_begin_boss(Shooter *game);
void shooter_tick_boss(Shooter *game);
void shooter_hurt_boss(Shooter *game, int part, int damage, int seat);
void shooter_tick_attack(Shooter *game);

// bot.c
Buttons shooter_bot(void *memory, const void *state, int seat);
