// The parts of the picture, back to front.
#pragma once

#include "games/shooter/shooter.h"

// What every part needs to know.
typedef struct {
    const Shooter *game;
    const ShooterContent *art;
    const GameView *view;
    Frame *frame;
    const Palette *inks; // of the actors
} Drawing;

// 0 for the player at the left of the panel.
static inline int drawing_side(const Drawing *drawing, int seat)
{
    return seat ^ drawing->game->swapped;
}

static inline const Palette *drawing_seat_inks(const Drawing *drawing, int seat)
{
    return drawing->art->palettes[drawing->view->colour_blind][drawing_side(drawing, seat)];
}

// Between `low` and `high` and back, twice a second. A calm view holds it at `high`.
static inline int drawing_pulse(const Drawing *drawing, int low, int high)
{
    int wave = drawing->view->calm ? SINE_ONE : sine(drawing->game->clock * 8);
    return lerp(low, high, SINE_ONE + wave, 2 * SINE_ONE);
}

static inline void drawing_sprite(const Drawing *drawing, const Sprite *sprite, int x, int y,
                                  SpriteStyle style)
{
    sprite_draw_styled(drawing->frame, sprite, x - PIXELS(sprite->width) / 2,
                       y - PIXELS(sprite->height) / 2, style);
}

static inline void drawing_glyph(const Drawing *drawing, int x, int y, Glyph glyph, Colour ink)
{
    frame_glyph_around(drawing->frame, (Point){x, y}, glyph, ink);
}

// A circle of `count` characters.
static inline void drawing_ring(const Drawing *drawing, const Body *middle, int radius, int count,
                                int turn, Glyph glyph, Colour ink)
{
    for (int i = 0; i < count; i++) {
        int angle = turn + i * FULL_TURN / count;
        drawing_glyph(drawing, middle->x + cosine(angle) * radius / SINE_ONE,
                      middle->y + sine(angle) * radius / SINE_ONE, glyph, ink);
    }
}

void shooter_draw(const void *state, const GameView *view, Frame *frame);

// One looped layer, moved `offset` positions to the left.
void shooter_draw_strip(const Scenery *scenery, int strip, int offset, int clock, Frame *frame);
void shooter_draw_backdrop(const Drawing *drawing, const Scenery *scenery, int scroll);
void shooter_draw_foreground(const Drawing *drawing, const Scenery *scenery, int scroll);
// Lines that rush past on every so many rows, each `length` cells long.
void shooter_draw_streaks(Frame *frame, int distance, int length, int every);
// `shake` moves it.
void shooter_draw_landscape(const Drawing *drawing, Point shake);

// A lane runs the long way, leftwards or down.
void shooter_draw_lane_warning(const Drawing *drawing, Rect lane);
void shooter_draw_beam(const Drawing *drawing, Rect lane, int ticks_left);

void shooter_draw_enemy_signs(const Drawing *drawing); // their lanes and lights, under all else
void shooter_draw_enemies(const Drawing *drawing);
void shooter_draw_boss(const Drawing *drawing);
void shooter_draw_boss_signs(const Drawing *drawing);
void shooter_draw_ship(const Drawing *drawing, const Ship *ship, const Palette *inks);
void shooter_draw_ships(const Drawing *drawing);
void shooter_draw_ending(const Drawing *drawing, Point shake); // leaves an actors' layer open
void shooter_draw_epilogue(const Drawing *drawing);
void shooter_draw_notice(const Drawing *drawing);
void shooter_draw_tally(const Drawing *drawing);
void shooter_draw_status(const Drawing *drawing);
