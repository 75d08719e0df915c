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
void jumper_draw_foes(const Drawing *drawing);
void jumper_draw_boss(const Drawing *drawing);
void jumper_draw_shots(const Drawing *drawing);
void jumper_draw_heroes(const Drawing *drawing);
void jumper_draw_ghost(const Drawing *drawing);
// Darkness from the left of the screen as far as `edge`, in the open layer.
void jumper_draw_dark(const Drawing *drawing, int edge, Colour dark);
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

// The actors' palette, with the jumper's inks made from one colour.
static inline Palette dyed(const Drawing *drawing, Colour colour)
{
    Palette palette = *drawing->actors;
    palette.of['J'] = colour;
    palette.of['L'] = colour_mix(colour, WHITE, 3, 5);
    palette.of['D'] = colour_mix(colour, INK_DARK, 2, 5);
    return palette;
}

// In a race: 0 for whoever stands at the left of the panel.
static inline int player_in(const Drawing *drawing, int seat)
{
    return seat ^ drawing->jumper->setup.swapped;
}

static inline Colour player_colour(int player)
{
    return player == 0 ? RGB(0x70d0ff) : RGB(0xffb040);
}

// The first of the three inks of the hero's jumper, by the dashes that he has left.
static inline int jumper_ink(int dashes)
{
    return "741"[dashes];
}
