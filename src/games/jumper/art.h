// The sprites and palettes.
#pragma once

#include "canvas/sheet.h"
#include "games/jumper/play.h"

enum { RIDGE_COUNT = 3 };

typedef enum {
    POSE_STAND,
    POSE_RUN,
    POSE_JUMP,
    POSE_FALL,
    POSE_DASH,
    POSE_SQUASH,
    POSE_HURT,
    POSE_COUNT
} Stance;

typedef struct {
    const Palette *palettes[LIGHT_COUNT];
    Animation top, side, under, corner, ledge, depths, plant, landmark, hanging, alcove;
    Animation cloud;            // none under ground, or on the moon
    Sprite ridges[RIDGE_COUNT]; // from far to near
} SceneryArt;

typedef struct {
    const Palette *standard, *colour_blind;
    Animation poses[POSE_COUNT], ears;
    Animation things[KIND_COUNT]; // empty for what the scenery draws
    Animation shots[SHOT_BOLT];
    const Sprite *furled_flag, *home, *feast, *medal, *balloon, *jaw;
    SceneryArt sceneries[SCENERY_COUNT];
} Art;

Sprite jumper_shape_ridge(Scenery scenery, int depth, const Palette *palette, Arena *arena);
