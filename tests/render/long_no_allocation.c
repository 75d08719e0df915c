// Counts allocations by standing in for malloc, so those of the C library and FreeType count too.
#include <stdlib.h>

#include "render/painter.h"
#include "support/arcade.h"
#include "support/catalogue.h"
#include "support/testing.h"

enum { WIDTH = 640, HEIGHT = 480, FRAMES = 900 };

static _Thread_local int allocations;

// NOLINTBEGIN(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);

void *malloc(size_t size)
{
    allocations++;
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size)
{
    allocations++;
    return __libc_calloc(count, size);
}

void *realloc(void *memory, size_t size)
{
    allocations++;
    return __libc_realloc(memory, size);
}
// NOLINTEND(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)

// A mode of a game, or the menu if `game` is -1. Each call draws the same frames.
static int allocations_in_play(int game, int mode, Painter *painter, const Layout *layout)
{
    Cabinet *cabinet = arcade_open("");
    Surface surface = surface_new(WIDTH, HEIGHT);
    if (game >= 0 &&
        choice_is_offered((Choice){catalogue_at(&cabinet->data.catalogue, game), mode}))
        arcade_launch_demo(cabinet, game, mode);
    allocations = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        cabinet_tick(cabinet);
        painter_prepare(painter, cabinet_draw(cabinet, layout));
        painter_paint(painter, &surface, frame % PAINTER_BUFFERS);
    }
    int counted = allocations;
    surface_free(&surface);
    cabinet_close(cabinet);
    return counted;
}

TEST(a_frame_allocates_nothing_once_its_glyphs_are_cached)
{
    Fonts *fonts = fonts_open();
    Layout layout = layout_fit(WIDTH, HEIGHT, SQUARE_PIXELS, (ScreenOptions){0});
    for (int game = -1; game < built_in_game_count; game++) {
        for (int mode = 0; mode < (game < 0 ? 1 : built_in_games[game]->mode_count); mode++) {
            Painter *painter = painter_new(fonts, layout);
            assert_true(allocations_in_play(game, mode, painter, &layout) > 0);
            assert_int_equal(allocations_in_play(game, mode, painter, &layout), 0);
            painter_free(painter);
        }
    }
    fonts_close(fonts);
}
