// The art and the stages, as loaded.
#pragma once

#include <uchar.h>

#include "canvas/sheet.h"
#include "engine/game.h"
#include "games/shooter/boss.h"

enum { MAX_STRIPS = 14, TEXTURE_GLYPHS = 8 };

typedef enum {
    BEHIND,
    FLASHING, // a calm view leaves it out
    IN_FRONT, // of the landscape
} StripRole;

// One looped layer of a background.
typedef struct {
    const char *sprite;
    int x, y;    // in pixels
    int pace;    // in 256ths of the landscape's speed
    int drift;   // positions a tick that it moves by itself
    int spacing; // pixels from one copy to the next, if they do not touch
    StripRole role;
} StripDesign;

typedef struct {
    int horizon; // the row where the sky's three inks end and the ground's two begin
    char32_t texture[TEXTURE_GLYPHS + 1]; // characters strewn over the rock
    char32_t trim[TEXTURE_GLYPHS + 1];    // and those that repeat just under its level surfaces
    StripDesign strips[MAX_STRIPS];       // back to front, ending with {0}
} SceneryDesign;

extern const SceneryDesign shooter_sceneries[SCENERY_COUNT], shooter_warship;

typedef struct {
    const SceneryDesign *design;
    const Palette *palette;
    int strip_count;
    Animation strips[MAX_STRIPS];
    Animation props[SIDE_COUNT];
} Scenery;

typedef struct {
    Animation ship, flame, companion, bolt, pellet, enemy_shot, capsule;
    Animation medal, small_blast, large_blast;
    Animation enemies[ENEMY_KIND_COUNT], parts[BOSS_COUNT][MAX_PARTS];
    const Palette *palettes[2][PLAYERS]; // usual or colour-blind, by side of the panel
    const Palette *gold;                 // of enemies that carry a prize
    const Palette *enraged;              // of a boss in its last phase
    Scenery sceneries[SCENERY_COUNT];
    Scenery warship, dawn; // the first has no strips
    Animation engines, moon;
    Levels stages, custom_stages;
} ShooterContent;

const void *shooter_load(Loader *loader);

typedef enum { MODE_ARCADE, MODE_CUSTOM } Mode;

static inline const Levels *shooter_stages_of(const ShooterContent *content, int mode)
{
    return mode == MODE_CUSTOM ? &content->custom_stages : &content->stages;
}
