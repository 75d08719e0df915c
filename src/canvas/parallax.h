// A strip of scenery that is shaped by code as a game loads, and loops without a seam.
#pragma once

#include "canvas/sprite.h"

// Columns wrap round, rows count up from the bottom, and what falls outside is left out.
typedef struct {
    int width, height;
    uint8_t *pixels;
} Ridge;

Ridge ridge_new(Arena *arena, int width, int height);
void ridge_fill(const Ridge *ridge, Rect box, char ink);
void ridge_column(const Ridge *ridge, int x, int from, int to, char ink); // up to, but not, `to`
Sprite ridge_sprite(Arena *arena, const Ridge *ridge, const Palette *palette);
