// What a boss is made of, and the state of a fight.
#pragma once

#include "games/shooter/body.h"
#include "games/shooter/stage.h"

enum {
    MAX_PARTS = 20,
    MAX_LANES = 6,
    MAX_PHASE_ATTACKS = 4,
    BOSS_ENTRY_X = STAGE_WIDTH + PIXELS(72)
};

// In ticks.
enum {
    BOSS_DEATH_TICKS = 170,
    MID_BOSS_DEATH_TICKS = 60,
    BOSS_PAR = 3000,     // by when its bonus has run out
    MID_BOSS_PAR = 1800, // and by when a mid-boss has had enough, and leaves
};

typedef enum {
    TRIM,   // only drawn
    ARMOUR, // stops shots, and takes no harm
    GUARD,  // can be shot off
    CORE,   // opens when no guard is left; the boss dies with it, or else with its last guard
    SHELL,  // armour that bursts when the boss is enraged
    WING,   // trim that shows only from then
} PartRole;

// In pixels. A part swings round an ellipse about its place.
typedef struct {
    const char *sprite; // a second frame shows it open; more than two run in a loop
    PartRole role;
    int x, y;
    int width, height; // of its hit box
    int swing_x, swing_y, swing_phase;
    int health;
    int falls_with; // counting on from this part, the guard that takes it along; 0 for none
} PartDesign;

typedef enum { GUARDED, EXPOSED, ENRAGED, BOSS_PHASE_COUNT } BossPhase;

// The guards attack while there are any, and then the core.
typedef enum {
    NO_ATTACK,
    VOLLEY,    // aimed shots
    FAN,       // aimed fans
    RING,      // shots in all directions
    SPIRAL,    // turning streams
    BROOD,     // small enemies
    SWEEP,     // a stream that is swung across the ship
    CURTAIN,   // walls of shots, each with one gap
    GALE,      // a wind that carries the ship off, through aimed shots
    BEAM,      // this and the rest mark out their lanes first
    RAM,       // the whole boss charges
    HAIL,      // shots from above
    BARRAGE,   // shots from the right
    LIGHTNING, // upright beams
    CAGE,      // a beam to each side of the ship, and aimed shots between them
    ATTACK_COUNT,
} Attack;

typedef struct {
    const char *name;
    int x, bob;  // where it holds station, and how far it rises and falls, in pixels
    int fury;    // how much further it does so once it is enraged
    bool weaves; // its parts swing in figures of eight
    Point wind;  // of its gale, in positions a tick
    EnemyKind brood;
    Prize prize;                 // that a mid-boss leaves
    PartDesign parts[MAX_PARTS]; // back to front, ending with {0}
    Attack attacks[BOSS_PHASE_COUNT][MAX_PHASE_ATTACKS];
} BossDesign;

extern const BossDesign shooter_bosses[BOSS_COUNT];

typedef struct {
    Body body;
    int health, flash;
    bool gone;
} Part;

typedef struct {
    const BossDesign *design;
    BossKind kind;
    int x, y;
    int age, rage; // ticks that it has lived, and been enraged
    int clock;     // of its swaying, which stops while it holds a lane
    BossPhase phase;
    int full_health, full_core_health;
    int part_count;
    Part parts[MAX_PARTS];

    int turn; // attacks so far in this phase
    Attack attack;
    int rest, warning, firing; // ticks left of each, which run in this order
    int lane_count;
    Rect lanes[MAX_LANES];
    int gap;   // the height of the way through its last curtain
    int dying; // ticks since its core was destroyed
} Boss;

static inline PartRole boss_role(const Boss *boss, int part)
{
    return boss->design->parts[part].role;
}

static inline bool boss_part_is_solid(const Boss *boss, int part)
{
    PartRole role = boss_role(boss, part);
    return !boss->dying && !boss->parts[part].gone && role != TRIM && role != WING;
}

// The parts that attack are also those that can be hurt.
static inline bool boss_part_is_live(const Boss *boss, int part)
{
    return boss_part_is_solid(boss, part) &&
           boss_role(boss, part) == (boss->phase == GUARDED ? GUARD : CORE);
}

static inline int boss_health(const Boss *boss)
{
    int health = 0;
    for (int i = 0; i < boss->part_count; i++)
        health += boss->parts[i].health;
    return health;
}

static inline bool boss_is_mid(const Boss *boss)
{
    return boss->kind >= FIRST_MID_BOSS;
}

static inline int boss_death_ticks(const Boss *boss)
{
    return boss_is_mid(boss) ? MID_BOSS_DEATH_TICKS : BOSS_DEATH_TICKS;
}

static inline bool boss_is_leaving(const Boss *boss)
{
    return boss_is_mid(boss) && boss->age >= MID_BOSS_PAR && boss->rest > 0 && !boss->dying;
}

static inline bool boss_is_finished(const Boss *boss)
{
    return boss->dying >= boss_death_ticks(boss) ||
           (boss_is_leaving(boss) && boss->x == BOSS_ENTRY_X);
}

// What it would pay for a quick end now. It runs down in hundreds.
static inline int boss_bonus(const Boss *boss)
{
    return 100 * (boss_is_mid(boss) ? lerp(100, 0, boss->age, MID_BOSS_PAR)
                                    : lerp(300, 0, boss->age, BOSS_PAR));
}

static inline bool boss_lanes_are_beams(const Boss *boss)
{
    return boss->attack == BEAM || boss->attack == LIGHTNING || boss->attack == CAGE;
}

static inline Point boss_wind(const Boss *boss)
{
    bool blows = boss->attack == GALE && boss->warning == 0 && boss->firing > 0;
    return blows ? boss->design->wind : (Point){0, 0};
}
