// The kinds of enemy, and one enemy's state.
#pragma once

#include "games/shooter/body.h"

// By the built-in stage in which each is first met.
typedef enum {
    DRONE,
    SWOOPER,
    GUNSHIP,
    TURRET,
    LEAPER,
    BEACON,
    DART,
    HOPPER,
    ROCKET,
    BAT,
    VENT,
    BOULDER,
    CRUISER,
    CHASER,
    JELLY,
    CANNON,
    HATCH,
    REACTOR,
    MINE,
    SENTRY,
    LANCER,
    CRUSHER,
    WASP,
    WORM,
    SPLITTER,
    SPORE,
    POLYP,
    CELL,
    ENEMY_KIND_COUNT,
} EnemyKind;

enum {
    NO_WAVE = -1,
    SHOT_WARNING = 26, // ticks
    BEAM_WARNING = 54,
    BEAM_TICKS = 22,
    CRUSHER_WARNING = 40,
    REGROWTH_TICKS = 210,      // of a cell
    LIGHT_REACH = PIXELS(104), // of a beacon
    LIGHT_SPREAD = 5,          // to each side of its heading
};

typedef enum {
    AIRBORNE,
    PERCHED, // it starts on the nearer of floor and ceiling
    FIXED,   // and stays there
} Footing;

typedef struct {
    int width, height; // of the hit box, in pixels
    int speed, health, points;
    Footing footing;
    int reload;        // ticks between shots; 0 if it has no gun
    int shots, spread; // in each fan, and the angle between them; no shots for a beam or a brood
} EnemyDesign;

extern const EnemyDesign shooter_enemies[ENEMY_KIND_COUNT];
extern const char *const shooter_enemy_names[ENEMY_KIND_COUNT + 1]; // ends with NULL

typedef struct {
    Body body;
    EnemyKind kind;
    int wave, place; // in its wave
    int health, heading;
    int age;  // since it came into view
    int step; // of its manoeuvre
    int mark; // the height that it leaps, or reaches, to
    int reload, flash;
    int firing;    // ticks left of its beam, its alarm, or its open shutters
    int regrowth;  // ticks until a cell is back
    bool pays;     // not if the scroll had stopped when it came, or a fight could be drawn out
    bool inverted; // hangs from the ceiling, or mirrors its path
} Enemy;

static inline bool enemy_is_grounded(const Enemy *enemy)
{
    return shooter_enemies[enemy->kind].footing != AIRBORNE;
}

static inline bool enemy_has_beam(const Enemy *enemy)
{
    return enemy->kind == JELLY || enemy->kind == LANCER;
}

static inline int enemy_warning(const Enemy *enemy)
{
    return enemy_has_beam(enemy) ? BEAM_WARNING : SHOT_WARNING;
}

static inline bool enemy_is_taking_aim(const Enemy *enemy)
{
    return enemy->reload > 0 && enemy->reload < enemy_warning(enemy);
}

// It can be hit, and can hit.
static inline bool enemy_is_solid(const Enemy *enemy)
{
    return enemy->health > 0 && enemy->regrowth == 0;
}

static inline bool enemy_is_everlasting(const Enemy *enemy)
{
    return enemy->kind == CRUSHER || enemy->kind == VENT;
}

// A wall of cells has to be shot from close by, so there is no daring in that.
static inline bool enemy_holds_medal(const Enemy *enemy)
{
    return enemy->pays && enemy->kind != CELL && !enemy_is_everlasting(enemy);
}

// Shots glance off it.
static inline bool enemy_is_armoured(const Enemy *enemy)
{
    return enemy_is_everlasting(enemy) ||
           (enemy->kind == SENTRY && !enemy_is_taking_aim(enemy) && enemy->firing == 0);
}

// From the ceiling, up is down.
static inline int enemy_upward(const Enemy *enemy, int turn)
{
    return WEST + (enemy->inverted ? -turn : turn);
}

static inline Body beacon_lamp(const Enemy *beacon)
{
    return (Body){.x = beacon->body.x, .y = beacon->body.y + PIXELS(beacon->inverted ? 6 : -6)};
}
