// What is only for show. No rule reads it.
#pragma once

#include "canvas/particles.h"
#include "games/jumper/play.h"
#include "ui/popups.h"

enum {
    SCARF_KNOTS = 6,
    AFTERIMAGES = 4,
    AFTERIMAGE_TICKS = 14,
};

typedef struct {
    Point at;
    int facing, age;
} Afterimage;

// What follows one hero about.
typedef struct {
    Point scarf[SCARF_KNOTS];
    Afterimage afterimages[AFTERIMAGES];
    int afterimage_count; // ever made; the array is a ring
    int stride;           // how far he has run
    int landed;           // ticks ago
} Trail;

typedef struct {
    Particles particles;
    int ages[EVENT_COUNT];     // ticks since each kind last happened, up to LONG_AGO
    Point places[EVENT_COUNT]; // and where
    Trail trails[PLAYERS];
    Popups popups;
} Effects;

void jumper_effects_start(Effects *effects, const Play *play, uint32_t seed);
void jumper_effects_tick(Effects *effects, const Play *play, const Events *events);
