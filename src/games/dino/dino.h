// Dino: an endless run through a desert.
#pragma once

#include "canvas/particles.h"
#include "games/dino/spawner.h"

enum {
    CHIME_POINTS = 100,
    CHIME_TICKS = 90,
    NIGHT_POINTS = 700,
    NIGHT_TICKS = 12 * TICKS_PER_SECOND,
    TWILIGHT_TICKS = 120
};

typedef struct {
    Shapes shapes[2]; // by mode
    const Sprite *crashed, *moon, *text_sun;
    Animation clouds, rocks, text_clouds;
    Sprite range, mesas, dunes;
    const Palette *day, *dusk, *night, *console;
} DinoArt;

typedef struct {
    const DinoArt *art;
    Course course;
    Spawner spawner;
    uint32_t score;
    int64_t distance;         // the sum of speeds, for the score
    int64_t travelled;        // in positions, for the scenery
    int night_left, darkness; // darkness runs from 0 to TWILIGHT_TICKS
    int chime_left;
    int crash_ticks;
    Particles particles;
} Dino;

// The bot's plan for one obstacle: wait, then hold some buttons for a time.
typedef struct {
    int wait, hold;
    Buttons buttons;
} DinoPlan;

typedef struct {
    DinoPlan plan;
    int busy; // ticks until it plans again
} DinoBot;

extern const Game dino_game;

const void *dino_load(Loader *loader);
void dino_start(void *state, const GameSetup *setup);
Cues dino_tick(void *state, const Pad pads[PLAYERS]);
GameStatus dino_status(const void *state);
Buttons dino_bot(void *memory, const void *state, int seat);
void dino_draw(const void *state, const GameView *view, Frame *frame);

// scenery.c
void dino_draw_backdrop(const Dino *dino, const Palette *palette, Frame *frame);
void dino_draw_ground(const Dino *dino, const Palette *palette, int shake, Frame *frame);
void dino_draw_dirt(const Dino *dino, int row, Colour colour, Frame *frame);
