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
    MAX_MEDALS = 24,
    MAX_BONUSES = 4,
    MAX_COMPANIONS = 2,
    MAX_STOCK = 9, // of lives, and of bombs
    BOLT_DAMAGE = 3,
    WEAPON_LEVELS = 3,
    SHIELD_HITS = 2,
    FIRST_EXTRA_LIFE = 200000,
    EXTRA_LIFE_EVERY = 300000,
    MEDAL_STEP = 100, // in worth, with each that is caught
    TOP_MEDAL = 3000,
    MEDAL_RANGE = PIXELS(36), // an enemy that is shot down from this near leaves one
    POINT_BLANK = PIXELS(34), // nothing fires from nearer, since a shot outruns a ship
    BOMB_GROWTH = PIXELS(4),
    DIAGONAL_SPEED = SHIP_SPEED * 181 / 256, // along each axis
    SHIP_EDGE_X = PIXELS(8), // how near its middle may come to the edges of the field
    SHIP_EDGE_Y = PIXELS(3),
};

// In ticks.
enum {
    RESPAWN_TICKS = 60,
    SAFETY_TICKS = 150,
    BOMB_TICKS = 44,
    RELOAD_TICKS = 8,
    PELLET_TICKS = 24, // the spread gun is wide, but short
    FADE_TICKS = 30,
    CLEARED_TICKS = 400,
    DEPARTURE_TICKS = 70, // the last of CLEARED_TICKS
    BONUS_TICKS = 36,     // from one line of a tally to the next
    MOON_BURSTS = 220,    // this and the rest count from the start of the ending
    HOMECOMING = 460,
    LAST_TALLY = 940,
    ENDING_TICKS = 1440,
};

// In the ending: where the hive hangs, and where the ships level out over the harbour.
#define MOON ((Rect){PIXELS(16), PIXELS(24), PIXELS(52), PIXELS(52)})
#define HOME_BERTH ((Point){PIXELS(84), PIXELS(73)})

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
    SOUND_MEDAL,
    SOUND_TOP_MEDAL,
    SOUND_MEDAL_LOST,
    SOUND_BONUS,
    SOUND_SIREN,
    SOUND_SPLASH,
    SOUND_SLAM,
    SOUND_THUNDER,
    SOUND_GALE,
    SOUND_COUNT,
} ShooterSound;

typedef struct {
    SeatState state;
    Body body;
    uint32_t score, next_extra_life;
    int lives, bombs, shield;
    Prize weapon; // SPREAD or LASER, once `level` is above 0
    Prize lost;   // in its last death
    int level, companion_count;
    Body companions[MAX_COMPANIONS];
    int away, safety, reload; // ticks left of each
    int bank;                 // how long it has been climbing (negative) or diving
    Body bomb;
    int bomb_left;
    int chain, best_chain; // of medals
    int kills;             // since the last ending
    bool unscathed;        // in this stage
} Ship;

typedef enum { SHOT_BOLT, SHOT_PELLET, SHOT_LASER } ShotKind;

typedef struct {
    Body body;
    ShotKind kind;
    int damage, seat, age;
} Shot;

// A capsule or a medal. Only its owner can take it.
typedef struct {
    Body body;
    int seat;
    Prize prize; // of a capsule
} Pickup;

// One line of a tally.
typedef struct {
    const char *title;
    int counts[PLAYERS], points[PLAYERS];
    bool shows_counts;
} Bonus;

typedef struct {
    Bonus bonuses[MAX_BONUSES];
    int age; // in ticks; each BONUS_TICKS of them, a line is paid
} BonusTally;

// What the difficulty, the stage and the loop make of the enemy.
typedef struct {
    int shot_speed;
    int reload_percent, boss_health_percent;
    bool swarms_shoot, thin_patterns;
} Threat;

typedef struct {
    const char *title;
    int speed;   // of the scroll
    int haste;   // of the music
    Colour tint; // of the backdrop
    int tint_percent;
} SetPieceDesign;

extern const SetPieceDesign shooter_set_pieces[SET_PIECE_COUNT];

// The warship that was last sunk.
typedef struct {
    int from, to; // along the landscape
    int depth;
} Wreck;

// The sceneries' own tunes come first.
enum {
    TUNE_MID_BOSS = SCENERY_COUNT,
    TUNE_BOSS,
    TUNE_LAST_BOSS,
    TUNE_CLEARED,
    TUNE_ENDING,
    TUNE_RESULT
};
typedef enum { ACT_FLIGHT, ACT_MID_BOSS, ACT_BRAKING, ACT_BOSS, ACT_CLEARED, ACT_ENDING } Act;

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
    int stage_ticks, act_ticks, piece_ticks;
    int scroll, scroll_speed;
    int next_wave, next_leg;
    SetPiece piece, mood; // the second is the last whose tint showed
    int mood_depth;       // out of FADE_TICKS
    Wreck wreck;
    uint8_t standing[MAX_WAVES]; // how many of each wave are yet to be shot down
    BonusTally tally;

    Ship ships[PLAYERS];
    Boss boss;
    int enemy_count, shot_count, enemy_shot_count, capsule_count, medal_count;
    Enemy enemies[MAX_ENEMIES];
    Shot shots[MAX_SHOTS];
    Body enemy_shots[MAX_SHOTS];
    Pickup capsules[MAX_CAPSULES], medals[MAX_MEDALS];
    Effects effects;
} Shooter;

typedef struct {
    bool cautious; // it hangs back, and lets medals go
    Buttons stick;
    int wait; // ticks until it looks again
} ShooterBot;

static inline bool ship_is_flying(const Ship *ship)
{
    return ship->state == SEAT_PLAYING && ship->away == 0;
}

static inline int ship_next_medal(const Ship *ship)
{
    return min((ship->chain + 1) * MEDAL_STEP, TOP_MEDAL);
}

// Reckoned to the nearest edge, so that a large enemy need not be touched.
static inline bool ship_is_in_medal_range(const Ship *ship, const Body *enemy)
{
    return ship_is_flying(ship) && body_within(&ship->body, enemy, MEDAL_RANGE + enemy->half_width);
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

static inline int shooter_loop(const Shooter *game) // from 0
{
    return (game->stage_number - 1) / game->stages->count;
}

// The open air between two positions along the landscape, now that a warship may have sunk.
static inline Gap shooter_gap(const Shooter *game, int left, int right)
{
    Gap gap = stage_gap(game->stage, left, right);
    if (left >= game->wreck.from && right < game->wreck.to)
        gap.bottom = min(gap.bottom + game->wreck.depth, FIELD_BOTTOM);
    return gap;
}

// The open air above and below a body.
static inline Gap shooter_gap_at(const Shooter *game, const Body *body)
{
    int x = game->scroll + body->x;
    return shooter_gap(game, x - body->half_width, x + body->half_width);
}

// The heights between which its middle is `clearance` off the rock.
static inline Gap shooter_room_for(const Shooter *game, const Body *body, int clearance)
{
    Gap gap = shooter_gap_at(game, body);
    return (Gap){gap.top + body->half_height + clearance,
                 gap.bottom - body->half_height - clearance};
}

extern const Game shooter_game;

// rules.c
void shooter_start(void *state, const GameSetup *setup);
Cues shooter_tick(void *state, const Pad pads[PLAYERS]);
void shooter_join(void *state, int seat);
GameStatus shooter_status(const void *state);
void shooter_begin_stage(Shooter *game, int number);

// route.c
void shooter_begin_act(Shooter *game, Act act);
void shooter_tick_route(Shooter *game);

// tally.c
void shooter_tally_stage(Shooter *game);
void shooter_tick_tally(Shooter *game);
void shooter_tick_ending(Shooter *game);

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
void shooter_drop_capsule(Shooter *game, const Body *where, Prize prize, int seat);
void shooter_drop_capsules(Shooter *game, Body where, Prize prize); // one for each player
void shooter_drop_medal(Shooter *game, const Body *where, int seat);
void shooter_tick_pickups(Shooter *game);

// weapons.c
void shooter_use_weapons(Shooter *game, int seat, Pad pad);
void shooter_tick_bomb(Shooter *game, int seat);
void shooter_tick_shots(Shooter *game);

// waves.c
Enemy *shooter_add_enemy(Shooter *game, EnemyKind kind, int x, int y); // NULL if there is no room
void shooter_launch_waves(Shooter *game);
void shooter_hurt_enemy(Shooter *game, Enemy *enemy, int damage, int seat);

// flyers.c and crawlers.c. Each sets an enemy's move for this tick.
void shooter_fly(Shooter *game, Enemy *enemy, const Body *target);
void shooter_crawl(Shooter *game, Enemy *enemy, const Body *target);
int shooter_crusher_y(const Shooter *game, const Enemy *crusher, int ticks_ahead);
bool shooter_crusher_is_due(const Enemy *crusher);
int shooter_light_reach(const Shooter *game, const Enemy *beacon, int heading); // rock stops it

// enemies.c
Rect shooter_enemy_lane(const Shooter *game, const Enemy *enemy); // of one that has a beam
void shooter_tick_enemies(Shooter *game);

// boss.c and attacks.c
void shooter_begin_boss(Shooter *game, BossKind kind);
void shooter_tick_boss(Shooter *game);
void shooter_hurt_boss(Shooter *game, int part, int damage, int seat);
void shooter_tick_attack(Shooter *game);

// bot.c
Buttons shooter_bot(void *memory, const void *state, int seat);
