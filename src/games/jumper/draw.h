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
} Drawing;

Drawing jumper_drawing(const Jumper *jumper, const GameView *view, Frame *frame);
void jumper_draw_world(const Drawing *drawing); // all but the words on top

void jumper_draw_backdrop(const Drawing *drawing);
void jumper_draw_plants(const Drawing *drawing);
void jumper_draw_terrain(const Drawing *drawing);
void jumper_draw_limit(const Drawing *drawing);
void jumper_draw_landmarks(const Drawing *drawing);
void jumper_draw_things(const Drawing *drawing);
void jumper_draw_hero(const Drawing *drawing);
void jumper_draw_family(const Drawing *drawing);
void jumper_draw_status(const Drawing *drawing);
void jumper_draw_cards(const Drawing *drawing);

static inline void open_world(const Drawing *drawing, LayerRole role)
{
    frame_layer(drawing->frame, role, -drawing->camera.x, -drawing->camera.y);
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
