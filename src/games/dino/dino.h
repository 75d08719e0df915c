// Dino: an endless run through five landscapes.
#pragma once

#include "canvas/particles.h"
#include "games/dino/runner.h"
#include "games/dino/spawner.h"
#include "ui/popups.h"

enum { TUNE_NIGHT = LANDSCAPES, TUNE_RESULT }; // after one for each landscape

enum {
    NIGHTFALL = 19 * TICKS_PER_SECOND, // in the desert
    TWILIGHT_TICKS = 120,
    CROSSING_TICKS = 80, // from one landscape into the next
    MOST_MULTIPLIER = 8,
    FEATS_A_STEP = 2,
    NERVE_TICKS = 4 * TICKS_PER_SECOND, // without a feat, and the multiplier slips
    STUMBLE_TICKS = 100,
};

typedef struct {
    const char *name;
    const Palette *palette;
    Shapes shapes;
    Sprite far, middle, near, roof; // the last may be empty
    Sprite arch, arch_surround;
    Animation clouds, foreground;
} Landscape;

typedef struct {
    Landscape landscapes[LANDSCAPES];
    Poses poses, text_poses;
    Shapes text_shapes;
    const Sprite *crashed, *moon, *text_sun;
    Animation gem, text_clouds;
    const Palette *skins[PLAYERS], *dusk, *night, *console;
} DinoArt;

typedef struct {
    Runner body;
    SeatState state;
    int lives;
    int64_t merit; // the sum of speeds times multipliers
    uint32_t score;
    int feats, nerve; // the multiplier follows from the first, which lasts for the second
    int grazed;       // ticks until a near miss counts, if it is survived
    int stumble;      // ticks left of being safe after a fall
    int place;        // the x that it is making for
    int crash_ticks;
    int64_t crash_travelled;
} Dinosaur;

typedef struct {
    const DinoArt *art;
    GameSetup setup;
    Course course;
    Spawner spawner;
    Dinosaur seats[PLAYERS];
    int winner;
    int64_t travelled; // in positions, for the scenery
    Particles particles;
    Popups popups;
} Dino;

// One way past an obstacle, in ticks from now.
typedef struct {
    int wait, jump_ticks, duck_from, duck_until;
} DinoPlan;

typedef struct {
    bool careful;    // it takes no risk for points
    bool one_button; // it never ducks
    DinoPlan plan;
    int tick, busy; // how far it is into the plan, and when it makes the next
} DinoBot;

extern const Game dino_game;

static inline int dino_multiplier(const Dinosaur *dinosaur)
{
    return 1 + dinosaur->feats / FEATS_A_STEP;
}
int dino_darkness(const Course *course); // of the desert, from 0 to TWILIGHT_TICKS

void dino_start(void *state, const GameSetup *setup);
Cues dino_tick(void *state, const Pad pads[PLAYERS]);
GameStatus dino_status(const void *state);
Buttons dino_bot(void *memory, const void *state, int seat);
void dino_draw(const void *state, const GameView *view, Frame *frame);

// landscapes.c
void dino_load_landscapes(DinoArt *art, Loader *loader);

// scenery.c
Palette dino_palette(const Dino *dino);
void dino_draw_backdrop(const Dino *dino, const Palette *palette, Frame *frame);
void dino_draw_ground(const Dino *dino, const Palette *palette, int shake, Frame *frame);
void dino_draw_dirt(const Dino *dino, int row, Colour colour, Frame *frame);
