// Sparks, dust and debris. They are decoration: they have their own generator, and no rule reads
// them.
#pragma once

#include <uchar.h>

#include "base/random.h"
#include "canvas/frame.h"

enum { MAX_PARTICLES = 256 };

// Speeds are positions a tick.
typedef struct {
    const char32_t *glyphs; // shown in turn as it ages; NULL for a square
    int size;               // of a square at birth, in pixels; it shrinks to one
    int life;               // in ticks; each lives from half of this to all of it
    int speed;              // at most, in any direction
    int gravity;
    int drag; // 256ths of its speed lost each tick
} ParticleStyle;

typedef struct {
    const ParticleStyle *style; // must outlive the particles
    int x, y;                   // the middle
    int dx, dy;                 // added to each one's own speed
    Colour from, to;
    int count;
} Burst;

typedef struct {
    const ParticleStyle *style;
    int x, y, dx, dy;
    int16_t age, life;
    Colour from, to;
} Particle;

typedef struct {
    Random random;
    int count;
    Particle items[MAX_PARTICLES];
} Particles;

void particles_start(Particles *particles, uint32_t seed);
void particles_burst(Particles *particles, Burst burst);  // a full pool takes no more
void particles_firework(Particles *particles, Rect area); // somewhere within it
void particles_tick(Particles *particles);
void particles_draw(const Particles *particles, Frame *frame); // in the open layer
