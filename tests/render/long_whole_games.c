// The changed-only painter against a full repaint, with two buffers in turn as on DRM.
#include "render/painter.h"
#include "support/arcade.h"
#include "support/catalogue.h"
#include "support/plain_painter.h"
#include "support/testing.h"

typedef struct {
    GlyphCache glyphs;
    Painter *painter;
    Surface buffers[2], expected;
    int front;
} Rig;

static Rig *rig_open(Cabinet *cabinet, int width, int height, ScreenOptions options)
{
    static Rig rig;
    rig = (Rig){.glyphs = {.fonts = cabinet->fonts,
                           .layout = layout_fit(width, height, SQUARE_PIXELS, options)}};
    rig.painter = painter_new(cabinet->fonts, rig.glyphs.layout);
    rig.buffers[0] = surface_new(width, height);
    rig.buffers[1] = surface_new(width, height);
    rig.expected = surface_new(width, height);
    return &rig;
}

static void rig_close(Rig *rig)
{
    painter_free(rig->painter);
    glyph_cache_clear(&rig->glyphs);
    surface_free(&rig->buffers[0]);
    surface_free(&rig->buffers[1]);
    surface_free(&rig->expected);
}

static void check_frame(Rig *rig, Cabinet *cabinet)
{
    const Frame *frame = cabinet_draw(cabinet, &rig->glyphs.layout);
    if (painter_prepare(rig->painter, frame)) {
        rig->front = 1 - rig->front;
        painter_paint(rig->painter, &rig->buffers[rig->front], rig->front);
    }
    plain_paint(frame, &rig->glyphs, &rig->expected);
    if (frame->dropped || !surfaces_match(&rig->buffers[rig->front], &rig->expected))
        fail_msg("tick %u differs on the screen '%s'", cabinet->ticks, arcade_screen(cabinet));
}

TEST(every_frame_of_a_whole_game_of_dino)
{
    for (int mode = 0; mode < 2; mode++) {
        Cabinet *cabinet = arcade_open("");
        Rig *rig = rig_open(cabinet, 480, 300, (ScreenOptions){0});
        // Through a night, and then, left alone, into a crash.
        arcade_launch_demo(cabinet, catalogue_find(&cabinet->data.catalogue, "dino")->place, mode);
        for (int tick = 0, ticks = mode == 0 ? 4500 : 500; tick < ticks + 400; tick++) {
            if (tick < ticks)
                cabinet_tick(cabinet);
            else
                shell_tick(cabinet->shell);
            check_frame(rig, cabinet);
        }
        assert_true(shell_summary(cabinet->shell).ended);
        rig_close(rig);
        cabinet_close(cabinet);
    }
}

TEST(every_game_and_the_menu_on_every_shape_of_screen)
{
    static const struct {
        int width, height, frames;
        ScreenOptions options;
    } screens[] = {
        {320, 240, 400, {0}},
        {640, 480, 60, {.rotation = 90}},
        {801, 601, 40, {.rotation = 180, .overscan_x = 5, .overscan_y = 3}},
        {1024, 768, 20, {.rotation = 270, .stretch = true}},
        {1920, 1080, 12, {0}},
        {3840, 2160, 3, {0}},
    };
    Cabinet *cabinet = arcade_open("[cabinet]\ntitle = 街机 Việt");
    for (int i = 0; i < COUNT(screens); i++) {
        Rig *rig = rig_open(cabinet, screens[i].width, screens[i].height, screens[i].options);
        for (int game = 0; game <= built_in_game_count; game++) {
            if (game < built_in_game_count)
                arcade_launch_demo(cabinet, game, 0);
            else
                arcade_play(cabinet, "back back");
            for (int frame = 0; frame < screens[i].frames; frame++) {
                arcade_play(cabinet, frame % 3 == 0 ? "41" : "1");
                check_frame(rig, cabinet);
            }
        }
        rig_close(rig);
    }
    cabinet_close(cabinet);
}
