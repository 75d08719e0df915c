// How a dinosaur moves, and what it touches.
#pragma once

#include "games/dino/course.h"

enum {
    CUE_JUMP,
    CUE_LAND,
    CUE_DUCK,
    CUE_CHIME,
    CUE_NIGHT,
    CUE_CRASH,
    CUE_CLOSE,
    CUE_GEM,
    CUE_SLIP,
    CUE_LANDSCAPE
};
enum { RUNNER_X = PIXELS(10), CLASSIC_JUMP_TICKS = 50 };

typedef struct {
    Animation run, duck;
    const Sprite *jump;
} Poses;

typedef struct {
    const Poses *poses;
    int x, height, rise;
    int air_ticks;   // 0 on the ground
    int jump_wanted; // ticks for which an early press still counts
    bool ducking;
} Runner;

Cues runner_move(Runner *runner, const Course *course, Pad pad);
const Sprite *runner_sprite(const Runner *runner, const Course *course);
bool runner_is_past(const Runner *runner, const Obstacle *obstacle);

const Obstacle *runner_hit(const Runner *runner, const Course *course); // or NULL
// Whether it would have hit this one, had it moved two ticks sooner or later.
bool runner_grazes(const Runner *runner, const Course *course, const Obstacle *obstacle);
bool runner_reaches_gem(const Runner *runner, const Course *course, const Obstacle *obstacle);
