#include "bench/timing.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

Rig *rig_open(Trial trial)
{
    Rig *rig = allocate(1, sizeof *rig);
    Layout layout = layout_fit(trial.width, trial.height, SQUARE_PIXELS,
                               (ScreenOptions){.rotation = trial.rotation});
    int padded = (trial.width + 15) / 16 * 16; // rows start on cache lines, whichever way up
    for (int i = 0; i < PAINTER_BUFFERS; i++) {
        rig->ours[i] = surface_new(padded, trial.height);
        rig->theirs[i] = surface_new(padded, trial.height);
        rig->damaged[i] = surface_new(padded, trial.height);
        if (trial.sixteen_bits) {
            rig->ours[i].format = RGB565;
            rig->ours[i].pitch /= 2;
        }
    }
    rig->scene = scene_open(trial.scene, layout);
    rig->film = film_shoot(&rig->scene, max(1, trial.copies));
    rig->painter = painter_new(rig->scene.cabinet->fonts, layout);
    rig->peer = peer_new(rig->scene.cabinet->fonts, layout, rig->theirs);
    rig->tracker = painter_new(rig->scene.cabinet->fonts, layout);
    rig->damage_peer = peer_new(rig->scene.cabinet->fonts, layout, rig->damaged);
    peer_compose_for(rig->damage_peer, rig->tracker);
    return rig;
}

void rig_close(Rig *rig)
{
    peer_free(rig->peer);
    peer_free(rig->damage_peer);
    painter_free(rig->tracker);
    painter_free(rig->painter);
    film_free(rig->film);
    scene_close(&rig->scene);
    for (int i = 0; i < PAINTER_BUFFERS; i++) {
        surface_free(&rig->ours[i]);
        surface_free(&rig->theirs[i]);
        surface_free(&rig->damaged[i]);
    }
    free(rig);
}

// Returns the bytes written, for our side. As on DRM, a frame that looks the same is not flipped.
static size_t paint(Rig *rig, Side side, const Frame *frame)
{
    Painter *painter = side == SIDE_OURS            ? rig->painter
                       : side == SIDE_PIXMAN_DAMAGE ? rig->tracker
                                                    : NULL;
    if (painter && !painter_prepare(painter, frame))
        return 0;
    int buffer = rig->front[side] = 1 - rig->front[side];
    if (painter)
        return painter_paint(painter, &(side == SIDE_OURS ? rig->ours : rig->damaged)[buffer],
                             buffer);
    const Surface *target = &rig->theirs[buffer];
    if (side == SIDE_PIXMAN)
        peer_paint(rig->peer, frame, buffer);
    else
        memcpy(target->pixels, rig->ours[0].pixels, (size_t)target->pitch * (size_t)target->height);
    return 0;
}

bool rig_check(Rig *rig)
{
    for (int i = 0; i < FILM_FRAMES; i++) {
        const Frame *frame = film_frame(rig->film, i);
        if (paint(rig, SIDE_OURS, frame) != paint(rig, SIDE_PIXMAN_DAMAGE, frame))
            return false;
        if ((i + 1) % TAKE_FRAMES != 0)
            continue;
        paint(rig, SIDE_PIXMAN, frame);
        if (!peer_agrees(rig->peer, rig->front[SIDE_PIXMAN], &rig->ours[rig->front[SIDE_OURS]]) ||
            !peer_agrees(rig->peer, rig->front[SIDE_PIXMAN],
                         &rig->damaged[rig->front[SIDE_PIXMAN_DAMAGE]]))
            return false;
    }
    return true;
}

static double thread_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int ascending(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static double percentile(double *figures, int count, int percent)
{
    qsort(figures, (size_t)count, sizeof *figures, ascending);
    return figures[count * percent / 100];
}

void rig_time(Rig *rig, Side side, int pass)
{
    double times[FILM_FRAMES], total = 0;
    size_t bytes = 0;
    int count = 0;
    // A copy takes as long whatever it copies, so two takes are enough.
    for (int i = 0; i < (side == SIDE_MEMCPY ? 2 * TAKE_FRAMES : FILM_FRAMES); i++) {
        const Frame *frame = film_frame(rig->film, i);
        double start = thread_ms();
        size_t written = paint(rig, side, frame);
        double spent = thread_ms() - start;
        if (i % TAKE_FRAMES >= TAKE_LEAD_IN) {
            total += times[count++] = spent;
            bytes += written;
        }
    }
    rig->mean_ms[side][pass] = total / count;
    rig->p99_ms[side][pass] = percentile(times, count, 99);
    if (side == SIDE_OURS)
        rig->bytes = bytes / (size_t)count;
}

double median(double *figures, int count)
{
    return percentile(figures, count, 50);
}
