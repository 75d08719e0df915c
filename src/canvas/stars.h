// Stars in the sky, and round a sore head.
#pragma once

#include "canvas/frame.h"

typedef struct {
    int count;
    int first_row, rows;
    Colour zenith, horizon; // of the sky behind them, at row 0 and at `horizon_row`
    int horizon_row;
    int percent; // of their full brightness
} NightSky;

// In the open layer. They twinkle as `clock` counts ticks.
void draw_night_sky(Frame *frame, NightSky sky, unsigned clock);
void draw_dizzy_stars(Frame *frame, Point middle, int radius, unsigned clock);
