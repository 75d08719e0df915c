// A stage: its landscape, and what happens along it. docs/games/shooter.md has the format.
#pragma once

#include "base/memory.h"
#include "base/reader.h"
#include "base/utf8.h"
#include "canvas/frame.h"
#include "games/shooter/bestiary.h"

enum {
    FIELD_TOP = ROWS(1), // the rows above and below hold the scores
    FIELD_BOTTOM = ROWS(STAGE_ROWS - 1),
    FIELD_PIXELS = (FIELD_BOTTOM - FIELD_TOP) / PIXELS(1),
    FIELD_MIDDLE = (FIELD_TOP + FIELD_BOTTOM) / 2,

    LAND_MIN_COLS = 4 * STAGE_COLS,
    LAND_MAX_COLS = 2000,
    LAND_MIN_GAP = 36,    // pixels between floor and ceiling
    LAND_MAX_SLOPE = 6,   // pixels a column
    ARENA_MAX_HEIGHT = 8, // of floor and ceiling on the last screen, where the boss fights
    MAX_WAVES = 200,
    MAX_WAVE_SIZE = 12,
    MAX_LEGS = 32,
    MAX_TITLE_LENGTH = 18,
    USUAL_PRESSURE = 100,
    RUSH_SPEED = 112, // of the scroll, in positions a tick
};

#define FIELD ((Rect){0, FIELD_TOP, STAGE_WIDTH, FIELD_BOTTOM - FIELD_TOP})

typedef enum { HARBOUR, CAVES, STORM, FORGE, HIVE, SCENERY_COUNT } SceneryKind;
typedef enum {
    ANGLER,
    HYDRA,
    ROC,
    OVERSEER,
    QUEEN,
    CRANE, // this and the rest are mid-bosses
    BORER,
    ACES,
    GYRO,
    LARVA,
    BOSS_COUNT,
    FIRST_MID_BOSS = CRANE,
} BossKind;
typedef enum { CRUISE, BLACKOUT, ERUPTION, WARSHIP, PRESSES, RUSH, SET_PIECE_COUNT } SetPiece;
typedef enum { LINE, WALL, WEDGE, PINCER, SCATTER, RISE, FALL, PLUG } Formation;
typedef enum { NO_PRIZE, SPREAD, LASER, SHIELD, COMPANION, BOMB, LIFE, PRIZE_COUNT } Prize;
typedef enum { FLOOR, CEILING, SIDE_COUNT } Side;

extern const char *const shooter_scenery_names[]; // ends with NULL

typedef struct {
    int col, row; // of the leader
    int count;
    EnemyKind kind;
    Formation formation;
    Prize prize; // for shooting down all of it
    bool armed;  // each fires once, even if its kind has no gun
} Wave;

// A stretch of the route. It begins when its column comes into view, and lasts until the next.
typedef struct {
    int col;
    SetPiece piece;
    bool has_mid_boss; // for which the scroll stops
    BossKind mid_boss;
} Leg;

typedef struct {
    char title[MAX_TITLE_LENGTH * UTF8_MAX + 1];
    SceneryKind scenery;
    BossKind boss;
    int pressure; // how hard its enemies fight, as a percentage
    int has_ending;
    int cols;
    uint8_t heights[SIDE_COUNT][2 * LAND_MAX_COLS]; // in pixels, for each column of pixels
    int wave_count;
    Wave waves[MAX_WAVES];
    int leg_count;
    Leg legs[MAX_LEGS];
} Stage;

typedef struct {
    int top, bottom;
} Gap;

const void *shooter_stage_read(TextFile file, Arena *arena, Problems *problems); // a LevelReader

static inline int stage_height(const Stage *stage, Side side, int pixel)
{
    return stage->heights[side][clamp(pixel, 0, 2 * stage->cols - 1)];
}

static inline int stage_leg_end(const Stage *stage, int leg)
{
    return leg + 1 < stage->leg_count ? stage->legs[leg + 1].col : stage->cols;
}

// The open air all the way between two positions along the landscape.
static inline Gap stage_gap(const Stage *stage, int left, int right)
{
    int floor = 0, ceiling = 0;
    for (int pixel = left / PIXELS(1); pixel <= right / PIXELS(1); pixel++) {
        floor = max(floor, stage_height(stage, FLOOR, pixel));
        ceiling = max(ceiling, stage_height(stage, CEILING, pixel));
    }
    return (Gap){FIELD_TOP + PIXELS(ceiling), FIELD_BOTTOM - PIXELS(floor)};
}
