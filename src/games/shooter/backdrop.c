// The three sceneries: a sky, and looped strips that slide at their own paces.
#include "canvas/parallax.h"
#include "canvas/shapes.h"
#include "games/shooter/draw.h"

enum { FULL_PACE = 256, STRIP_FRAME_TICKS = 10 };

// Sprite, place, pace, drift, spacing.
const SceneryDesign shooter_sceneries[SCENERY_COUNT] = {
    [HARBOUR] = {.horizon = 17,
                 .texture = U"·:%,'·.;",
                 .trim = U"\" '  \"  ",
                 .strips = {{"stars", 0, 4, 2, 0, 0},
                            {"sun", 112, 28, 5, 0, 240},
                            {"clouds", 0, 16, 12, 3, 0},
                            {"hills", 0, 52, 18, 0, 0},
                            {"glitter", 116, 68, 5, 0, 240},
                            {"city", 0, 36, 42, 0, 200},
                            {"windows", 0, 36, 42, 0, 200},
                            {"far_waves", 0, 68, 60, 2, 0},
                            {"bridge", 0, 44, 100, 0, 0},
                            {"waves", 0, 76, 150, 5, 0},
                            {"near_waves", 0, 84, 230, 9, 0}}},
    [CAVES] = {.horizon = 20,
               .texture = U"·:%◆/\\·'",
               .trim = U"        ",
               .strips = {{"falls", 30, 4, 28, 0, 96},
                          {"pillars", 0, 4, 28, 0, 192},
                          {"glints", 0, 16, 28, 0, 96},
                          {"embers", 0, 44, 60, 6, 46},
                          {"stalactites", 0, 4, 84, 0, 0},
                          {"ripples", 0, 80, 110, 5, 0},
                          {"stalagmites", 0, 52, 140, 0, 0}}},
    [FORGE] = {.horizon = 23,
               .texture = U"≡┼□╡╞·≡°",
               .trim = U"═══╪══■═",
               .strips = {{"stars", 0, 4, 4, 1, 0},
                          {"near_stars", 0, 8, 6, 1, 0},
                          {"planet", 84, 16, 9, 0, 300},
                          {"hull", 20, 16, 36, 0, 220},
                          {"welding", 72, 20, 36, 0, 220},
                          {"spires", 0, 56, 48, 0, 0},
                          {"lamps", 0, 56, 48, 0, 0},
                          {"gantry", 0, 4, 130, 0, 150}}},
};

void shooter_draw_sky(const Scenery *scenery, Frame *frame)
{
    const Colour *ink = scenery->palette->of;
    int horizon = scenery->design->horizon, middle = horizon * 3 / 5;
    draw_gradient(frame, grid_rect(0, 1, STAGE_COLS, middle - 1), ink['z'], ink['y'], middle - 1);
    draw_gradient(frame, grid_rect(0, middle, STAGE_COLS, horizon - middle),
                  colour_mix(ink['y'], ink['x'], 1, 8), ink['x'], horizon - middle);
    draw_gradient(frame, grid_rect(0, horizon, STAGE_COLS, STAGE_ROWS - 1 - horizon), ink['w'],
                  ink['v'], STAGE_ROWS - 1 - horizon);
}

void shooter_draw_strip(const Scenery *scenery, int strip, int offset, int clock, Frame *frame)
{
    const StripDesign *design = &scenery->design->strips[strip];
    parallax_strip(&(Parallax){frame, WHOLE_STAGE, offset}, (Depth){1, 1, -PIXELS(design->x), 0},
                   animation_frame(scenery->strips[strip], clock / STRIP_FRAME_TICKS),
                   PIXELS(design->y), PIXELS(design->spacing), (SpriteStyle){0});
}

void shooter_draw_backdrop(const Scenery *scenery, int scroll, int clock, Frame *frame)
{
    shooter_draw_sky(scenery, frame);
    for (int i = 0; i < scenery->strip_count; i++) {
        const StripDesign *design = &scenery->design->strips[i];
        shooter_draw_strip(scenery, i, scroll * design->pace / FULL_PACE + clock * design->drift,
                           clock, frame);
    }
}
