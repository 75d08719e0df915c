// The parts of the picture, back to front.
#pragma once

#include "games/shooter/shooter.h"

#define PANEL RGB(0x080a18)

// What every part needs to know.
typedef struct {
    const Shooter *game;
    const ShooterContent *art;
    const GameView *view;
    Frame *frame;
    const Palette *inks; // of the actors
} Canvas;

// 0 for the player at the left of the panel.
static inline int canvas_side(const Canvas *canvas, int seat)
{
    return seat ^ canvas->game->swapped;
}

static inline const Palette *canvas_seat_inks(const Canvas *canvas, int seat)
{
    return canvas->art->palettes[canvas->view->colour_blind][canvas_side(canvas, seat)];
}

// Between `low` and `high` and back, twice a second. A calm view holds it at `high`.
static inline int canvas_pulse(const Canvas *canvas, int low, int high)
{
    int wave = canvas->view->calm ? SINE_ONE : sine(canvas->game->clock * 8);
    return lerp(low, high, SINE_ONE + wave, 2 * SINE_ONE);
}

static inline void canvas_sprite(const Canvas *canvas, const Sprite *sprite, int x, int y,
                                 SpriteStyle style)
{
    sprite_draw_styled(canvas->frame, sprite, x - PIXELS(sprite->width) / 2,
                       y - PIXELS(sprite->height) / 2, style);
}

static inline void canvas_glyph(const Canvas *canvas, int x, int y, Glyph glyph, Colour ink)
{
    frame_glyph_around(canvas->frame, (Point){x, y}, glyph, ink);
}

// A circle of `count` characters.
static inline void canvas_ring(const Canvas *canvas, const Body *middle, int radius, int count,
                               int turn, Glyph glyph, Colour ink)
{
    for (int i = 0; i < count; i++) {
        int angle = turn + i * FULL_TURN / count;
        canvas_glyph(canvas, middle->x + cosine(angle) * radius / SINE_ONE,
                     middle->y + sine(angle) * radius / SINE_ONE, glyph, ink);
    }
}

void shooter_draw(const void *state, const GameView *view, Frame *frame);

void shooter_draw_sky(const Scenery *scenery, Frame *frame);
// One looped layer, moved `offset` positions to the left.
void shooter_draw_strip(const Scenery *scenery, int strip, int offset, int clock, Frame *frame);
void shooter_draw_backdrop(const Scenery *scenery, int scroll, int clock, Frame *frame);
// In the open layer, whose origin is the start of the landscape.
void shooter_draw_landscape(const Scenery *scenery, const Stage *stage, Frame *frame);

void shooter_draw_boss(const Canvas *canvas);
void shooter_draw_lanes(const Canvas *canvas);
void shooter_draw_ships(const Canvas *canvas);
void shooter_draw_announcement(const Canvas *canvas);
void shooter_draw_gauges(const Canvas *canvas);
