// Small pictures kept as a few overlapping rectangles. Unlike sprites they can be turned and
// scaled, which lets a face fit on one tile.
#pragma once

#include "canvas/sprite.h"
#include "games/snake/level.h"

enum { TILE = COLS(2), DOT = TILE / 8, FIELD_TOP = ROWS(1) };

// Ten of these overhang a tile by too little for a terminal to show.
enum { SNUG_DOT = DOT - 1 };

typedef struct {
    uint8_t x, y, width, height, ink;
} Patch;

typedef struct {
    int width, height;
    int count;
    const Patch *patches; // back to front
} Stamp;

typedef struct {
    Point middle;
    int dot;          // the size of one of its pixels
    Direction facing; // it was drawn facing east
} Pose;

Stamp snake_stamp_cut(Arena *arena, const Sprite *sprite);
Rect snake_patch_area(const Stamp *stamp, int index, Pose pose);
void snake_stamp_draw(Frame *frame, const Stamp *stamp, Pose pose, const Palette *palette);

static inline Point tile_middle(int tile)
{
    return (Point){tile_col(tile) * TILE + TILE / 2, FIELD_TOP + tile_row(tile) * TILE + TILE / 2};
}
static inline Point point_towards(Point from, Direction way, int distance)
{
    return (Point){from.x + direction_x(way) * distance, from.y + direction_y(way) * distance};
}
