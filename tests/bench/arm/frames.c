// Usage: frames SCENE                    prints the tick at which its busiest stretch begins
//        frames SCENE TICK WIDTH HEIGHT  plays that stretch, marking each whole frame for the
//        counter
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "app/speaker.h"
#include "bench/arm/marks.h"
#include "bench/scene.h"
#include "platform/audio/player.h"
#include "render/painter.h"

enum {
    STRETCH = 10 * TICKS_PER_SECOND,
    LEAD_IN = TICKS_PER_SECOND,
    LONGEST = 15 * 60 * TICKS_PER_SECOND
};
enum { GLANCE = 10, FRAME_MILLISECONDS = 17 };

// The sound thread's work is done here instead, so that it is counted with its frame.
static Mixer *mixer;

// NOLINTBEGIN(bugprone-reserved-identifier)
__typeof__(player_play) __wrap_player_play;
__typeof__(player_set_tune) __wrap_player_set_tune;

void __wrap_player_play(Player *player, const Passage *sound)
{
    (void)player;
    mixer_play(mixer, sound);
}

void __wrap_player_set_tune(Player *player, const Tune *tune, int haste)
{
    (void)player;
    mixer_set_tune(mixer, tune);
    mixer_set_haste(mixer, haste);
}
// NOLINTEND(bugprone-reserved-identifier)

// That in which most cells are drawn.
static int find_busiest(Scene *scene)
{
    int cells[STRETCH / GLANCE] = {0}, sum = 0, most = 0, start = LEAD_IN;
    for (int tick = 1; tick <= LONGEST && !shell_summary(scene->cabinet->shell).ended; tick++) {
        scene_tick(scene);
        if (tick % GLANCE != 0)
            continue;
        int *oldest = &cells[tick / GLANCE % COUNT(cells)], count = scene_draw(scene)->cell_count;
        sum += count - *oldest;
        *oldest = count;
        start = sum > most ? max(LEAD_IN, tick - STRETCH) : start;
        most = max(most, sum);
    }
    return start;
}

static void mark(Mark what)
{
    syscall(SYS_getpid, MARK, what);
}

static void play_stretch(Scene *scene, int start)
{
    int width = scene->layout.width, height = scene->layout.height, front = 0;
    Cabinet *cabinet = scene->cabinet;
    Painter *painter = painter_new(cabinet->fonts, scene->layout);
    Speaker *speaker = speaker_open(&cabinet->data.settings, &cabinet->data.problems);
    Surface buffers[PAINTER_BUFFERS] = {surface_new(width, height), surface_new(width, height)};
    int16_t samples[FRAME_MILLISECONDS * BLOCK_FRAMES];
    mixer = mixer_new((Volumes){80, 70, 100});
    for (int tick = 0; tick < start - LEAD_IN; tick++)
        scene_tick(scene);
    mark(MARK_GET_READY);
    for (int frame = -LEAD_IN; frame < STRETCH; frame++) {
        if (frame >= 0)
            mark(MARK_FRAME_BEGINS);
        speaker_play(speaker, scene_tick(scene).sounds);
        mixer_render(mixer, samples, FRAME_MILLISECONDS);
        if (painter_prepare(painter, scene_draw(scene))) {
            front = 1 - front;
            painter_paint(painter, &buffers[front], front);
        }
        if (frame >= 0)
            mark(MARK_FRAME_ENDS);
    }
    free(mixer);
    for (int i = 0; i < PAINTER_BUFFERS; i++)
        surface_free(&buffers[i]);
    speaker_close(speaker);
    painter_free(painter);
}

int main(int count, char **words)
{
    int start = 0, width = 1920, height = 1080;
    if (count != 2 &&
        !(count == 5 && text_to_int(words[2], LEAD_IN, LONGEST, &start) &&
          text_to_int(words[3], 160, 8192, &width) && text_to_int(words[4], 96, 8192, &height)))
        return EXIT_BAD_USAGE;
    Scene scene =
        scene_open(words[1], layout_fit(width, height, SQUARE_PIXELS, (ScreenOptions){0}));
    if (count == 2)
        printf("%d\n", find_busiest(&scene));
    else
        play_stretch(&scene, start);
    scene_close(&scene);
    return EXIT_SUCCESS;
}
