// Usage: footprint PROGRAM SCRATCH_FILE
// The memory that a cabinet holds after playing everything, and how soon PROGRAM has a picture.
#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/scene.h"
#include "platform/system/clock.h"
#include "render/painter.h"
#include "support/arcade.h"
#include "support/catalogue.h"

enum { PATIENCE_SECONDS = 20 };
enum { WIDTH = 1920, HEIGHT = 1080, STARTS = 9, MODE_TICKS = 120 * TICKS_PER_SECOND };

// Resident kibibytes of all but the shared libraries.
static long resident_kb(void)
{
    FILE *maps = fopen("/proc/self/smaps", "re");
    if (!maps)
        exit(EXIT_BAD_FILE);
    long total = 0;
    bool in_library = false;
    for (char line[512]; fgets(line, sizeof line, maps);) {
        if (line[strspn(line, "0123456789abcdef")] == '-')
            in_library = strstr(line, ".so") != NULL;
        else if (!in_library && strncmp(line, "Rss:", 4) == 0)
            total += strtol(line + 4, NULL, 10);
    }
    fclose(maps);
    return total;
}

static void play(Scene *scene, Painter *painter, const Surface *buffer)
{
    for (int tick = 0; tick < MODE_TICKS; tick++) {
        cabinet_tick(scene->cabinet);
        if (tick % 30 == 0 && painter_prepare(painter, scene_draw(scene)))
            painter_paint(painter, buffer, 0);
    }
}

static void measure_memory(void)
{
    Scene scene = scene_open("menu", layout_fit(WIDTH, HEIGHT, SQUARE_PIXELS, (ScreenOptions){0}));
    Cabinet *cabinet = scene.cabinet;
    Painter *painter = painter_new(cabinet->fonts, scene.layout);
    Surface buffer = surface_new(WIDTH, HEIGHT);
    play(&scene, painter, &buffer);
    for (int i = 0; i < built_in_game_count; i++) {
        for (int mode = 0; mode < built_in_games[i]->mode_count; mode++) {
            if (!choice_is_offered((Choice){catalogue_at(&cabinet->data.catalogue, i), mode}))
                continue;
            arcade_launch_demo(cabinet, i, mode);
            play(&scene, painter, &buffer);
        }
    }
    long buffer_kb = buffer.pitch * HEIGHT / 1024;
    printf("memory_mb=%.2f\n", (double)(resident_kb() - buffer_kb) / 1024);
    surface_free(&buffer);
    painter_free(painter);
    scene_close(&scene);
}

// The program opens its screenshot's file once the frame is painted, and a FIFO shows when that is.
static Nanoseconds time_start(const char *program, const char *fifo)
{
    const char *words[] = {program, "--display",    "none", "--ticks",
                           "1",     "--screenshot", fifo,   NULL};
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    alarm(PATIENCE_SECONDS);
    pid_t child;
    Nanoseconds start = clock_now();
    bool spawned = posix_spawn(&child, program, &quiet, NULL, (char **)words, environ) == 0;
    FILE *picture = spawned ? fopen(fifo, "re") : NULL;
    Nanoseconds spent = clock_now() - start;

    while (picture && getc(picture) != EOF)
        continue;
    int status;
    if (!picture || waitpid(child, &status, 0) != child || status != 0) {
        log_message("%s failed", program);
        exit(EXIT_FAILURE);
    }
    fclose(picture);
    posix_spawn_file_actions_destroy(&quiet);
    return spent;
}

static int ascending(const void *a, const void *b)
{
    Nanoseconds first = *(const Nanoseconds *)a, second = *(const Nanoseconds *)b;
    return (first > second) - (first < second);
}

static void measure_start(const char *program, const char *fifo)
{
    if (mkfifo(fifo, 0600) != 0 && errno != EEXIST) {
        log_message("%s: %s", fifo, strerror(errno));
        exit(EXIT_BAD_FILE);
    }
    Nanoseconds times[STARTS];
    for (int i = 0; i < STARTS; i++)
        times[i] = time_start(program, fifo);
    unlink(fifo);
    qsort(times, STARTS, sizeof *times, ascending);
    Nanoseconds median = times[STARTS / 2];
    printf("start_ms=%.1f start_frames=%.2f\n", (double)median / MILLISECOND,
           (double)median * TICKS_PER_SECOND / SECOND);
}

int main(int count, char **words)
{
    if (count != 3)
        return EXIT_BAD_USAGE;
    measure_memory();
    measure_start(words[1], words[2]);
    return EXIT_SUCCESS;
}
