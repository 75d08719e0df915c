// The runner and the obstacles ahead: all that decides a crash, small enough for the bot to copy
// and play forward. Heights are measured up from the ground.
#pragma once

#include "canvas/sheet.h"
#include "engine/game.h"

enum { MODE_ARCADE, MODE_CLASSIC };
enum { CUE_JUMP, CUE_LAND, CUE_DUCK, CUE_CHIME, CUE_NIGHT, CUE_CRASH };

enum {
    GROUND_Y = ROWS(19),
    RUNNER_X = PIXELS(10),
    MAX_OBSTACLES = 8,
    CLASSIC_JUMP_TICKS = 50,
};

// The shapes of one mode.
typedef struct {
    Animation run, duck, small_cactus, tall_cactus, bird;
    const Sprite *jump;
} Shapes;

typedef enum {
    SMALL_CACTUS,
    TALL_CACTUS,
    LOW_BIRD,
    MIDDLE_BIRD,
    HIGH_BIRD,
    OBSTACLE_KINDS
} ObstacleKind;

typedef struct {
    ObstacleKind kind;
    int look;  // which picture; in a group, each takes the next
    int count; // side by side
    int x;
} Obstacle;

// Speeds count 1/1000 of the browser game's pixels a tick, so that its figures carry over.
typedef struct {
    int start, top, gain;
    int least_gap, most_gap; // ticks between one obstacle's end and the next one's start
} Pace;

typedef struct {
    const Shapes *shapes;
    bool classic;
    Pace pace;
    int speed;
    unsigned stride; // ticks run
    int height, rise;
    int air_ticks;   // 0 on the ground
    int jump_wanted; // ticks for which an early press still counts
    bool ducking, crashed;
    int obstacle_count;
    Obstacle obstacles[MAX_OBSTACLES]; // nearest first
} Course;

Course course_start(const Shapes *shapes, int mode, Difficulty difficulty);
Cues course_tick(Course *course, Pad pad);
int course_step(const Course *course); // positions a tick

const Sprite *runner_sprite(const Course *course);
const Sprite *obstacle_sprite(const Shapes *shapes, const Obstacle *obstacle, int index);
int obstacle_height(const Obstacle *obstacle); // of its underside
int obstacle_end(const Shapes *shapes, const Obstacle *obstacle);
