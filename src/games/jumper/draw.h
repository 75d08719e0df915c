// What the parts of the picture share.
#pragma once

#include "canvas/parallax.h"
#include "games/jumper/jumper.h"

#define INK_DARK RGB(0x141024)
#define INK_GOLD RGB(0xffd030)
#define INK_PALE RGB(0xc8c8e8)

typedef struct {
    Frame *frame;
    const Jumper *jumper;
    const Play *play;
    const Level *level;
    const Effects *effects;
    const GameView *view;
    const Art *art;
    const SceneryArt *scenery;
    const Palette *land, *actors;
    Point camera; // shake included
    Rect tiles;   // the columns and rows that may show
    Parallax sky;
    int time; // for animation
} Scene;

Scene jumper_scene(const Jumper *jumper, const GameView *view, Frame *frame);
void jumper_draw_world(const Scene *scene); // all but the words on top

void jumper_draw_backdrop(const Scene *scene);
void jumper_draw_plants(const Scene *scene);
void jumper_draw_terrain(const Scene *scene);
void jumper_draw_limit(const Scene *scene);
void jumper_draw_landmarks(const Scene *scene);
void jumper_draw_things(const Scene *scene);
void jumper_draw_hero(const Scene *scene);
void jumper_draw_family(const Scene *scene);
void jumper_draw_status(const Scene *scene);
void jumper_draw_cards(const Scene *scene);

static inline void open_world(const Scene *scene, LayerRole role)
{
    frame_layer(scene->frame, role, -scene->camera.x, -scene->camera.y);
}

static inline void draw_standing(Frame *frame, const Sprite *sprite, Point foot, SpriteStyle style)
{
    sprite_draw_styled(frame, sprite, foot.x - PIXELS(sprite->width) / 2,
                       foot.y - PIXELS(sprite->height), style);
}

// The first of the three inks of the hero's jumper, by the dashes that he has left.
static inline int jumper_ink(int dashes)
{
    return "741"[dashes];
}
