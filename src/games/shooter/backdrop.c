// The sceneries: a sky, and looped strips that slide at their own paces.
#include "canvas/parallax.h"
#include "canvas/shapes.h"
#include "games/shooter/draw.h"

enum { FULL_PACE = 256, STRIP_FRAME_TICKS = 10 };

// Sprite, place, pace, drift, spacing, role.
const SceneryDesign shooter_sceneries[SCENERY_COUNT] = {
    [HARBOUR] = {.horizon = 17,
                 .texture = U"·:%,'·.;",
                 .trim = U"\" '  \"  ",
                 .strips = {{"stars", 0, 4, 2, 0, 0, BEHIND},
                            {"sun", 112, 28, 5, 0, 240, BEHIND},
                            {"clouds", 0, 16, 12, 3, 0, BEHIND},
                            {"hills", 0, 52, 18, 0, 0, BEHIND},
                            {"glitter", 116, 68, 5, 0, 240, BEHIND},
                            {"city", 0, 36, 42, 0, 200, BEHIND},
                            {"windows", 0, 36, 42, 0, 200, BEHIND},
                            {"far_waves", 0, 68, 60, 2, 0, BEHIND},
                            {"bridge", 0, 44, 100, 0, 0, BEHIND},
                            {"waves", 0, 76, 150, 5, 0, BEHIND},
                            {"near_waves", 0, 84, 230, 9, 0, BEHIND}}},
    [CAVES] = {.horizon = 20,
               .texture = U"·:%◆/\\·'",
               .trim = U"        ",
               .strips = {{"falls", 30, 4, 28, 0, 96, BEHIND},
                          {"pillars", 0, 4, 28, 0, 192, BEHIND},
                          {"glints", 0, 16, 28, 0, 96, BEHIND},
                          {"embers", 0, 44, 60, 6, 46, BEHIND},
                          {"stalactites", 0, 4, 84, 0, 0, BEHIND},
                          {"ripples", 0, 80, 110, 5, 0, BEHIND},
                          {"stalagmites", 0, 52, 140, 0, 0, BEHIND}}},
    [STORM] = {.horizon = 17,
               .texture = U"·:/\\'·^.",
               .trim = U"' . '   ",
               .strips = {{"moon", 96, 12, 3, 0, 260, BEHIND},
                          {"thunderheads", 0, 24, 14, 2, 0, BEHIND},
                          {"bolt", 30, 16, 14, 2, 190, FLASHING},
                          {"overcast", 0, 4, 50, 9, 0, BEHIND},
                          {"far_clouds", 0, 60, 60, 10, 0, BEHIND},
                          {"rain", 0, 16, 120, 60, 0, BEHIND},
                          {"clouds", 0, 72, 140, 24, 0, BEHIND},
                          {"near_clouds", 0, 84, 250, 50, 0, IN_FRONT}}},
    [FORGE] = {.horizon = 23,
               .texture = U"≡┼□╡╞·≡°",
               .trim = U"═══╪══■═",
               .strips = {{"stars", 0, 4, 4, 1, 0, BEHIND},
                          {"near_stars", 0, 8, 6, 1, 0, BEHIND},
                          {"planet", 84, 16, 9, 0, 300, BEHIND},
                          {"hull", 20, 16, 36, 0, 220, BEHIND},
                          {"welding", 72, 20, 36, 0, 220, BEHIND},
                          {"spires", 0, 56, 48, 0, 0, BEHIND},
                          {"lamps", 0, 56, 48, 0, 0, BEHIND},
                          {"gantry", 0, 4, 130, 0, 150, BEHIND}}},
    [HIVE] = {.horizon = 13,
              .texture = U"°○·°~•·o",
              .trim = U"∙  ° ∙  ",
              .strips = {{"comb", 20, 20, 16, 0, 176, BEHIND},
                         {"heart", 116, 28, 16, 0, 352, BEHIND},
                         {"sinews", 0, 4, 56, 0, 140, BEHIND},
                         {"motes", 0, 16, 80, 5, 0, BEHIND},
                         {"clutch", 0, 72, 130, 0, 164, BEHIND},
                         {"drapes", 30, 4, 150, 0, 136, BEHIND}}},
};

const SceneryDesign shooter_warship = {.trim = U"════╪═══"};

static void draw_sky(const Scenery *scenery, Frame *frame)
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
                   PIXELS(design->y), PIXELS(design->spacing),
                   (SpriteStyle){.palette = scenery->palette});
}

static void slide_strip(const Scenery *scenery, int strip, int scroll, int clock, Frame *frame)
{
    const StripDesign *design = &scenery->design->strips[strip];
    shooter_draw_strip(scenery, strip, scroll * design->pace / FULL_PACE + clock * design->drift,
                       clock, frame);
}

void shooter_draw_backdrop(const Drawing *drawing, const Scenery *scenery, int scroll)
{
    draw_sky(scenery, drawing->frame);
    for (int i = 0; i < scenery->strip_count; i++) {
        StripRole role = scenery->design->strips[i].role;
        if (role == BEHIND || (role == FLASHING && !drawing->view->calm))
            slide_strip(scenery, i, scroll, drawing->game->clock, drawing->frame);
    }
}

void shooter_draw_foreground(const Drawing *drawing, const Scenery *scenery, int scroll)
{
    for (int i = 0; i < scenery->strip_count; i++)
        if (scenery->design->strips[i].role == IN_FRONT)
            slide_strip(scenery, i, scroll, drawing->game->clock, drawing->frame);
}

void shooter_draw_streaks(Frame *frame, int distance, int length, int every)
{
    frame_layer(frame, LAYER_SCENERY, 0, 0);
    for (int row = 1; row < STAGE_ROWS - 1; row += every) {
        uint32_t luck = random_at(row, 7);
        int x = wrap((int)(luck % STAGE_WIDTH) - distance * (6 + (int)(luck / 64 % 8)),
                     STAGE_WIDTH + COLS(16)) -
                COLS(16);
        for (int i = 0; i < length; i++)
            frame_glyph(frame, x + COLS(i), ROWS(row), U'─',
                        colour_mix(WHITE, RGB(0x3060c0), i, length), NO_COLOUR);
    }
}
