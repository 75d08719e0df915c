// What a boss is made of, and the state of a fight.
#pragma once

#include "games/shooter/body.h"
#include "games/shooter/stage.h"

enum { MAX_PARTS = 20, MAX_LANES = 6, MAX_PHASE_ATTACKS = 4, BOSS_DEATH_TICKS = 170 };

typedef enum {
    TRIM,   // only drawn
    ARMOUR, // stops shots, and takes no harm
    GUARD,  // can be shot off
    CORE,   // opens when no guard is left; the boss dies with it
} PartRole;

// In pixels. A part swings round an ellipse about its place.
typedef struct {
    const char *sprite; // its second frame, if it has one, shows it open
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
    VOLLEY,  // aimed shots
    FAN,     // aimed fans
    RING,    // shots in all directions
    SPIRAL,  // turning streams
    BROOD,   // small enemies
    BEAM,    // this and the rest mark out their lanes first
    RAM,     // the whole boss charges
    HAIL,    // shots from above
    BARRAGE, // shots from the right
    ATTACK_COUNT,
} Attack;

typedef struct {
    const char *name;
    int x, bob; // where it holds station, and how far it rises and falls, in pixels
    EnemyKind brood;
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
    int x, y;
    int clock; // of its swaying, which stops while it holds a lane
    BossPhase phase;
    int full_health, full_core_health;
    int part_count;
    Part parts[MAX_PARTS];

    int turn; // attacks so far in this phase
    Attack attack;
    int rest, warning, firing; // ticks left of each, which run in this order
    int lane_count;
    Rect lanes[MAX_LANES];
    int dying; // ticks since its core was destroyed
} Boss;

static inline PartRole boss_role(const Boss *boss, int part)
{
    return boss->design->parts[part].role;
}

static inline bool boss_part_is_solid(const Boss *boss, int part)
{
    return !boss->dying && !boss->parts[part].gone && boss_role(boss, part) != TRIM;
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
