// Nothing flashes more than three times a second. A flash is a rise and a fall, by a tenth of full
// brightness, in the mean light of a window a third of the picture wide and tall. The sizes are
// WCAG's; taking the mean tells a flash from scenery that scrolls by.
#include <stdlib.h>

#include "base/text.h"
#include "render/painter.h"
#include "support/arcade.h"
#include "support/catalogue.h"
#include "support/testing.h"

enum {
    WIDTH = STAGE_PIXELS_X,
    HEIGHT = STAGE_PIXELS_Y,
    PATCHES = 6,             // each way; a window is two by two
    MOST_SWINGS = 2 * 3 + 1, // in a second: three flashes, and the start of another
    SWING = 255 * 255 / 10,  // of light, which goes nearly by the square of a level
    MINUTE = 60 * TICKS_PER_SECOND,
};

typedef struct {
    int extreme, way; // the turning point so far, and whether it is rising or falling
    int count, ticks[MOST_SWINGS + 1];
} Spot;

static int light_at(const Surface *surface, int x, int y)
{
    const uint8_t *pixel = surface_at(surface, x, y);
    return (7 * pixel[0] * pixel[0] + 72 * pixel[1] * pixel[1] + 21 * pixel[2] * pixel[2]) / 100;
}

// True if it has swung too often in the second up to now.
static bool flashes_too_fast(Spot *spot, int light, int tick)
{
    int change = light - spot->extreme;
    if (sign(change) != spot->way && abs(change) >= SWING) {
        spot->ticks[spot->count++ % COUNT(spot->ticks)] = tick;
        spot->way = sign(change);
    }
    if (sign(change) == spot->way)
        spot->extreme = light;
    return spot->count > MOST_SWINGS &&
           tick - spot->ticks[spot->count % COUNT(spot->ticks)] < TICKS_PER_SECOND;
}

static bool picture_flashes_too_fast(Spot windows[][PATCHES], const Surface *surface, int tick)
{
    int light[PATCHES][PATCHES] = {0};
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            light[y * PATCHES / HEIGHT][x * PATCHES / WIDTH] += light_at(surface, x, y);
    bool too_fast = false;
    for (int y = 1; y < PATCHES; y++) {
        for (int x = 1; x < PATCHES; x++) {
            int sum = light[y][x] + light[y][x - 1] + light[y - 1][x] + light[y - 1][x - 1];
            too_fast |= flashes_too_fast(&windows[y][x], sum / (WIDTH * HEIGHT / 9), tick);
        }
    }
    return too_fast;
}

static void watch(Cabinet *cabinet, int ticks, const char *name)
{
    Spot windows[PATCHES][PATCHES] = {0};
    Surface surface = surface_new(WIDTH, HEIGHT);
    Painter *painter =
        painter_new(cabinet->fonts, layout_fit(WIDTH, HEIGHT, SQUARE_PIXELS, (ScreenOptions){0}));
    for (int tick = 0; tick < ticks; tick++) {
        cabinet_tick(cabinet);
        painter_prepare(painter, cabinet_draw(cabinet, NULL));
        painter_paint(painter, &surface, 0);
        if (picture_flashes_too_fast(windows, &surface, tick))
            fail_msg("%s flashes too fast at tick %d", name, tick);
    }
    painter_free(painter);
    surface_free(&surface);
}

TEST(the_measure_passes_three_flashes_a_second_and_fails_four)
{
    for (int rate = 3; rate <= 4; rate++) {
        Spot spot = {0};
        bool failed = false;
        for (int tick = 0; tick < MINUTE; tick++)
            failed |= flashes_too_fast(&spot, tick * 2 * rate / TICKS_PER_SECOND % 2 * SWING, tick);
        assert_int_equal(failed, rate == 4);
    }
}

TEST(no_game_flashes_too_fast)
{
    for (int game = 0; game < built_in_game_count; game++) {
        for (int mode = 0; mode < built_in_games[game]->mode_count; mode++) {
            Cabinet *cabinet = arcade_open("");
            char name[64] = "";
            text_append(name, sizeof name, "%s:%s", built_in_games[game]->id,
                        built_in_games[game]->modes[mode].id);
            if (choice_is_offered((Choice){catalogue_at(&cabinet->data.catalogue, game), mode})) {
                arcade_launch_demo(cabinet, game, mode);
                watch(cabinet, (mode == 0 ? 6 : 2) * MINUTE, name);
            }
            cabinet_close(cabinet);
        }
    }
}

TEST(nor_do_the_menu_and_the_attract_mode)
{
    Cabinet *cabinet = arcade_open("");
    watch(cabinet, 4 * MINUTE, "the attract mode");
    cabinet_close(cabinet);
}
