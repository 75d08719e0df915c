// Usage: painting [SCENE [HEIGHT]]
// The time to paint a frame, beside pixman's and that of a plain copy.
#include <stdlib.h>

#include "base/text.h"
#include "bench/timing.h"

static const char *const scenes[] = {"menu",    "dino",   "snake", "blocks",
                                     "shooter", "jumper", "full"};
static const struct {
    int width, height, passes;
} sizes[] = {{640, 480, MOST_PASSES}, {1920, 1080, MOST_PASSES}, {3840, 2160, 3}};

static void measure(Trial trial, int passes)
{
    Rig *rig = rig_open(trial);
    if (!rig_check(rig)) {
        log_message("pixman paints another picture of %s", trial.scene);
        exit(EXIT_FAILURE);
    }
    for (int pass = 0; pass < passes; pass++)
        for (Side side = 0; side < SIDE_COUNT; side++)
            rig_time(rig, side, pass);
    printf("scene=%s size=%dx%d ours_ms=%.4f p99_ms=%.4f pixman_ms=%.4f memcpy_ms=%.4f bytes=%zu "
           "pixman_damage_ms=%.4f\n",
           trial.scene, trial.width, trial.height, median(rig->mean_ms[SIDE_OURS], passes),
           median(rig->p99_ms[SIDE_OURS], passes), median(rig->mean_ms[SIDE_PIXMAN], passes),
           median(rig->mean_ms[SIDE_MEMCPY], passes), rig->bytes,
           median(rig->mean_ms[SIDE_PIXMAN_DAMAGE], passes));
    fflush(stdout);
    rig_close(rig);
}

int main(int count, char **words)
{
    int height = 0;
    if (count > 2 && !text_to_int(words[2], 1, INT16_MAX, &height))
        return EXIT_BAD_USAGE;
    for (int size = 0; size < COUNT(sizes); size++)
        for (int scene = 0; scene < COUNT(scenes); scene++)
            if ((count < 2 || text_same(words[1], scenes[scene])) &&
                (height == 0 || height == sizes[size].height))
                measure((Trial){.scene = scenes[scene],
                                .width = sizes[size].width,
                                .height = sizes[size].height},
                        sizes[size].passes);
    return EXIT_SUCCESS;
}
