// Plays for some hours of ticks, attract mode and random presses by turns, and watches memory.
#include <malloc.h>
#include <stdlib.h>
#include <sys/param.h>

#include "base/random.h"
#include "base/text.h"
#include "render/painter.h"
#include "support/arcade.h"

enum {
    TURN_TICKS = 600 * TICKS_PER_SECOND,
    TURNS_AN_HOUR = 6,
    PAINT_EVERY = 97,
    WEIGH_EVERY = 600
};
// Score tables for new sets of rules, and glyphs first seen late, may still add a little.
enum { ALLOWED_GROWTH = 256 * 1024 };

// Each table keeps its best game, so replays grow by design, up to STROKES_IN_ALL.
static size_t heap_beside_replays(const Replays *replays)
{
    struct mallinfo2 heap = mallinfo2();
    size_t all = heap.uordblks + heap.hblkhd, kept = 0;
    for (int i = 0; i < replays->tables.count; i++)
        kept += (size_t)replays_at(replays, i)->tape.room * sizeof(Stroke);
    return all > kept ? all - kept : 0; // the sanitizers' heap counts as nothing
}

static void press_at_random(Cabinet *cabinet, Random *random)
{
    Press press = {.player = random_below(random, PLAYERS)};
    press.control = (Control)random_below(random, CONTROL_SERVICE);
    press.down = random_below(random, press.control < CONTROL_START ? 2 : 150) == 0;
    cabinet_press(cabinet, press);
}

// Returns the least that the heap held, since some games take much more than others.
static size_t play_turn(Cabinet *cabinet, Random *random, Painter *painter, const Layout *layout,
                        const Surface *surface)
{
    size_t least = SIZE_MAX;
    for (int tick = 0; tick < TURN_TICKS; tick++) {
        if (random)
            press_at_random(cabinet, random);
        cabinet_tick(cabinet);
        if (tick % PAINT_EVERY == 0 && painter_prepare(painter, cabinet_draw(cabinet, layout)))
            painter_paint(painter, surface, 0);
        if (tick % WEIGH_EVERY == 0)
            least = MIN(least, heap_beside_replays(&cabinet->data.replays));
    }
    return least;
}

int main(int count, char **words)
{
    int hours;
    if (count != 2 || !text_to_int(words[1], 1, 1000, &hours)) {
        fputs("usage: soak HOURS\n", stderr);
        return 2;
    }
    Cabinet *cabinet = arcade_open("[cabinet]\ncoins_per_credit = 1");
    cabinet->ticks = UINT32_MAX - TURN_TICKS * 3 / 2;
    Random random = random_seeded(1, 0);
    Layout layout = layout_fit(640, 480, SQUARE_PIXELS, (ScreenOptions){0});
    Painter *painter = painter_new(cabinet->fonts, layout);
    Surface surface = surface_new(640, 480);

    size_t settled = 0, latest = 0;
    for (int hour = 1; hour <= hours; hour++) {
        latest = SIZE_MAX;
        for (int turn = 0; turn < TURNS_AN_HOUR; turn++) {
            size_t least =
                play_turn(cabinet, turn % 2 ? &random : NULL, painter, &layout, &surface);
            latest = MIN(latest, least);
        }
        settled = hour <= 2 ? latest : settled; // the first hour's least is the cold start
        printf("hour=%d heap_kb=%zu coins=%lld tables=%d\n", hour, latest / 1024,
               cabinet->data.books.lifetime.coins, scores_count(&cabinet->data.scores));
    }
    surface_free(&surface);
    painter_free(painter);
    cabinet_close(cabinet);
    return latest <= settled + ALLOWED_GROWTH ? EXIT_SUCCESS : EXIT_FAILURE;
}
