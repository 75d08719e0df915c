#include "games/shooter/bestiary.h"

// Hit box, speed, health, points, footing, reload, shots, spread.
const EnemyDesign shooter_enemies[ENEMY_KIND_COUNT] = {
    [DRONE] = {8, 8, 80, 3, 100, AIRBORNE, 0, 1, 0},
    [SWOOPER] = {10, 8, 104, 3, 120, AIRBORNE, 0, 1, 0},
    [GUNSHIP] = {14, 10, 54, 15, 400, AIRBORNE, 110, 1, 0},
    [TURRET] = {10, 8, 0, 6, 300, FIXED, 140, 1, 0},
    [LEAPER] = {8, 8, 108, 3, 150, PERCHED, 0, 1, 0},
    [BEACON] = {10, 20, 0, 72, 1000, FIXED, 0, 3, 10},

    [DART] = {12, 6, 118, 2, 150, AIRBORNE, 0, 1, 0},
    [HOPPER] = {10, 8, 90, 3, 200, PERCHED, 0, 1, 0},
    [ROCKET] = {6, 12, 100, 2, 200, PERCHED, 0, 1, 0},
    [BAT] = {10, 8, 104, 3, 200, PERCHED, 0, 1, 0},
    [VENT] = {16, 12, 0, 1, 0, FIXED, 84, 0, 0},
    [BOULDER] = {8, 8, 92, 3, 50, AIRBORNE, 0, 1, 0},

    [CRUISER] = {32, 14, 44, 84, 2000, AIRBORNE, 90, 3, 14},
    [CHASER] = {12, 6, 112, 3, 250, AIRBORNE, 150, 1, 0},
    [JELLY] = {12, 10, 48, 24, 400, AIRBORNE, 130, 0, 0},
    [CANNON] = {18, 12, 0, 42, 800, FIXED, 130, 3, 9},
    [HATCH] = {16, 8, 0, 28, 600, FIXED, 70, 0, 0},
    [REACTOR] = {20, 24, 0, 130, 10000, FIXED, 100, 7, 13},

    [MINE] = {10, 10, 48, 12, 250, AIRBORNE, 200, 8, FULL_TURN / 8},
    [SENTRY] = {12, 12, 50, 15, 500, AIRBORNE, 110, 2, 8},
    [LANCER] = {18, 8, 56, 30, 600, AIRBORNE, 120, 0, 0},
    [CRUSHER] = {16, 48, 0, 1, 0, FIXED, 0, 1, 0},

    [WASP] = {12, 8, 124, 9, 300, AIRBORNE, 0, 1, 0},
    [WORM] = {8, 8, 96, 14, 150, AIRBORNE, 0, 1, 0},
    [SPLITTER] = {14, 14, 52, 24, 400, AIRBORNE, 0, 1, 0},
    [SPORE] = {6, 6, 74, 2, 80, AIRBORNE, 0, 1, 0},
    [POLYP] = {10, 12, 0, 24, 500, FIXED, 150, 4, 13},
    [CELL] = {12, 12, 0, 3, 50, AIRBORNE, 0, 1, 0},
};

const char *const shooter_enemy_names[ENEMY_KIND_COUNT + 1] = {
    "drone",   "swooper", "gunship", "turret",   "leaper",  "beacon",  "dart",
    "hopper",  "rocket",  "bat",     "vent",     "boulder", "cruiser", "chaser",
    "jelly",   "cannon",  "hatch",   "reactor",  "mine",    "sentry",  "lancer",
    "crusher", "wasp",    "worm",    "splitter", "spore",   "polyp",   "cell",
};
