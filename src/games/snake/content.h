// The art and levels, loaded once.
#pragma once

#include "engine/game.h"
#include "games/snake/stamp.h"
#include "ui/banner.h"

enum { FRUIT_KINDS = 4, PLANT_KINDS = 2, PORTAL_FRAMES = 4 };

typedef enum { BOARD_SMALL, BOARD_MEDIUM, BOARD_LARGE, BOARD_COUNT } Board;
typedef enum { FACE_AWAKE, FACE_BLINKING, FACE_GAPING, FACE_DAZED, FACE_COUNT } Face;

typedef struct {
    const Palette *palette;
    Stamp tree;                // stands on one tile of a map
    Stamp plants[PLANT_KINDS]; // grow outside it
} ThemeArt;

typedef struct {
    const Level *levels;
    int count;
    LevelSource source;
} Levels;

typedef struct {
    Level boxes[BOARD_COUNT];
    Levels mazes, arenas;
    ThemeArt themes[THEME_COUNT];
    const Palette *skins[2][MAX_SNAKES]; // usual, then colour-blind; they colour the fruit too
    const Palette *crashed_skin, *winning_skin;
    Stamp faces[FACE_COUNT], tongue, apple, fruits[FRUIT_KINDS], portal[PORTAL_FRAMES];
    const BannerFont *banner;
} SnakeContent;

const void *snake_load(Loader *loader);
