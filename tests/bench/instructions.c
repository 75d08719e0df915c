// Usage, under callgrind: instructions SCENE
// Has callgrind write one total for each frame: its tick, with the bot, its drawing and painting.
#include <stdlib.h>
#include <valgrind/callgrind.h>

#include "bench/scene.h"
#include "render/painter.h"

enum { TAKES = 50, TAKE_FRAMES = 20, LEAD_IN = 2, TICKS_BETWEEN_TAKES = 8 * TICKS_PER_SECOND };

int main(int count, char **words)
{
    if (count != 2)
        return EXIT_BAD_USAGE;
    Scene scene = scene_open(words[1], layout_fit(1920, 1080, SQUARE_PIXELS, (ScreenOptions){0}));
    Painter *painter = painter_new(scene.cabinet->fonts, scene.layout);
    Surface buffers[PAINTER_BUFFERS] = {surface_new(1920, 1080), surface_new(1920, 1080)};
    int front = 0;
    for (int take = 0; take < TAKES; take++) {
        for (int tick = 0; tick < TICKS_BETWEEN_TAKES; tick++)
            scene_tick(&scene);
        CALLGRIND_START_INSTRUMENTATION;
        for (int frame = -LEAD_IN; frame < TAKE_FRAMES; frame++) {
            CALLGRIND_ZERO_STATS;
            scene_tick(&scene);
            if (painter_prepare(painter, scene_draw(&scene))) {
                front = 1 - front;
                painter_paint(painter, &buffers[front], front);
            }
            if (frame >= 0)
                CALLGRIND_DUMP_STATS;
        }
        CALLGRIND_STOP_INSTRUMENTATION;
    }
    for (int i = 0; i < PAINTER_BUFFERS; i++)
        surface_free(&buffers[i]);
    painter_free(painter);
    scene_close(&scene);
    return EXIT_SUCCESS;
}
