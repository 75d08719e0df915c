// Times passes through a film, by the thread's processor time.
#pragma once

#include "bench/film.h"
#include "bench/peer.h"

typedef enum { SIDE_OURS, SIDE_PIXMAN, SIDE_PIXMAN_DAMAGE, SIDE_MEMCPY, SIDE_COUNT } Side;

enum { MOST_PASSES = 5 };

typedef struct {
    const char *scene;
    int width, height; // of the buffers
    int rotation;
    int copies;        // of each cell
    bool sixteen_bits; // for our side alone
} Trial;

typedef struct {
    Scene scene;
    Film *film;
    Painter *painter, *tracker; // the second works for the second peer
    Peer *peer, *damage_peer;
    Surface ours[PAINTER_BUFFERS], theirs[PAINTER_BUFFERS], damaged[PAINTER_BUFFERS];
    int front[SIDE_COUNT];
    double mean_ms[SIDE_COUNT][MOST_PASSES], p99_ms[SIDE_COUNT][MOST_PASSES];
    size_t bytes; // that we wrote for a frame, on average
} Rig;

Rig *rig_open(Trial trial);
void rig_close(Rig *rig);

// Paints the film on all sides, which also fills their caches. False if the pictures differ.
bool rig_check(Rig *rig);
void rig_time(Rig *rig, Side side, int pass);

double median(double *figures, int count);
