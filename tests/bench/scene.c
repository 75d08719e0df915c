#include "bench/scene.h"

#include <stdlib.h>

#include "base/random.h"
#include "support/catalogue.h"

Scene scene_open(const char *name, Layout layout)
{
    Options options = {.display = DISPLAY_NONE};
    options.demo = catalogue_choose(usual_catalogue(), name).entry != NULL;
    options.game = options.demo ? name : NULL;
    if (!options.demo && !text_same(name, "menu") && !text_same(name, "full")) {
        log_message("there is no scene '%s'", name);
        exit(EXIT_BAD_USAGE);
    }
    Cabinet *cabinet = cabinet_open(&options);
    if (!cabinet || !cabinet_start(cabinet))
        exit(EXIT_BAD_FILE);
    return (Scene){name, cabinet, layout};
}

void scene_close(Scene *scene)
{
    cabinet_close(scene->cabinet);
}

ShellOutput scene_tick(Scene *scene)
{
    Cabinet *cabinet = scene->cabinet;
    const Options *options = &cabinet->options;
    if (options->demo && shell_summary(cabinet->shell).ended)
        shell_launch(cabinet->shell, cabinet->opening.game, true);
    // Someone browses the menu, which would otherwise give way to the attract mode.
    if (!options->demo)
        cabinet_press(cabinet, (Press){0, CONTROL_DOWN, cabinet->ticks % 200 == 199});
    return cabinet_tick(cabinet);
}

// Letters, which are anti-aliased and so the dearest glyphs, from edge to edge of the screen.
static void draw_full(Frame *frame, const Layout *layout, int tick)
{
    layout_introduce(layout, frame);
    frame_clear(frame);
    frame_layer(frame, LAYER_BEZEL, 0, 0);
    int spare_cols = layout->wide.margin.x / COLS(1) + 1,
        spare_rows = layout->wide.margin.y / ROWS(1) + 1;
    Random random = random_seeded((uint32_t)tick, 0);
    for (int row = -spare_rows; row < STAGE_ROWS + spare_rows; row++) {
        for (int col = -spare_cols; col < STAGE_COLS + spare_cols; col++) {
            Glyph glyph = '!' + (random_at(row * 1000 + col, 0) / 2 + (uint32_t)tick) % ('~' - ' ');
            Colour ink = RGB(random_next(&random)), paper = RGB(random_next(&random));
            frame_glyph(frame, COLS(col), ROWS(row), glyph, ink, paper);
        }
    }
}

const Frame *scene_draw(Scene *scene)
{
    if (!text_same(scene->name, "full"))
        return cabinet_draw(scene->cabinet, &scene->layout);
    draw_full(&scene->cabinet->frame, &scene->layout, (int)scene->cabinet->ticks);
    return &scene->cabinet->frame;
}
