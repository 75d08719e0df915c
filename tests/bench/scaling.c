// Usage: scaling SCENE...
// How the time to paint a frame changes from that at 1080p, with one thing altered at a time.
#include <stdlib.h>

#include "bench/timing.h"

// A quarter turn goes to a tall buffer, so that the picture is the same and only its way up
// differs.
static const struct {
    const char *name;
    Trial trial;
} changes[] = {
    {"usual", {.width = 1920, .height = 1080}},
    {"pixels_x4", {.width = 3840, .height = 2160}},
    {"cells_x10", {.width = 1920, .height = 1080, .copies = 10}},
    {"turned_90", {.width = 1080, .height = 1920, .rotation = 90}},
    {"turned_180", {.width = 1920, .height = 1080, .rotation = 180}},
    {"rgb565", {.width = 1920, .height = 1080, .sixteen_bits = true}},
};

static void measure(const char *scene)
{
    Rig *rigs[COUNT(changes)];
    for (int i = 0; i < COUNT(changes); i++) {
        Trial trial = changes[i].trial;
        trial.scene = scene;
        rigs[i] = rig_open(trial);
    }
    for (int pass = 0; pass < MOST_PASSES; pass++)
        for (int i = 0; i < COUNT(changes); i++)
            rig_time(rigs[i], SIDE_OURS, pass);

    double usual = median(rigs[0]->mean_ms[SIDE_OURS], MOST_PASSES);
    printf("scaling=%s ours_ms=%.4f", scene, usual);
    for (int i = 1; i < COUNT(changes); i++)
        printf(" %s=%.2f", changes[i].name,
               median(rigs[i]->mean_ms[SIDE_OURS], MOST_PASSES) / usual);
    putchar('\n');
    fflush(stdout);
    for (int i = 0; i < COUNT(changes); i++)
        rig_close(rigs[i]);
}

int main(int count, char **words)
{
    for (int i = 1; i < count; i++)
        measure(words[i]);
    return EXIT_SUCCESS;
}
