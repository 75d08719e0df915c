// The art and levels, loaded once.
#pragma once

#include "canvas/sheet.h"
#include "engine/game.h"
#include "games/snake/level.h"

enum { TILE = COLS(2), DOT = TILE / 8, FIELD_TOP = ROWS(1) };

// Ten of these overhang a tile by too little for a terminal to show.
enum { SNUG_DOT = DOT - 1 };

typedef enum { BOARD_SMALL, BOARD_MEDIUM, BOARD_LARGE, BOARD_COUNT } Board;
typedef enum { FACE_AWAKE, FACE_BLINKING, FACE_GAPING, FACE_DAZED } Face;

typedef struct {
    const Palette *palette;
    const Sprite *tree; // stands on one tile of a map
    Animation plants;   // grow outside it
} ThemeArt;

typedef struct {
    Level boxes[BOARD_COUNT];
    Levels mazes, arenas, custom_mazes, custom_arenas;
    ThemeArt themes[THEME_COUNT];
    const Palette *skins[2][MAX_SNAKES]; // usual, then colour-blind; they colour the fruit too
    const Palette *crashed_skin, *winning_skin;
    Animation faces, fruits, portal, hedgehog, flame, gate, lever,
        wings; // all are drawn facing east
    const Sprite *tongue, *apple;
} SnakeContent;

const void *snake_load(Loader *loader);

static inline Point tile_middle(int tile)
{
    return (Point){tile_col(tile) * TILE + TILE / 2, FIELD_TOP + tile_row(tile) * TILE + TILE / 2};
}
static inline Point point_towards(Point from, Direction way, int distance)
{
    return (Point){from.x + direction_x(way) * distance, from.y + direction_y(way) * distance};
}
