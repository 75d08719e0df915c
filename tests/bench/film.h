// Frames of a scene, kept so that every painter and every pass gets the same ones.
#pragma once

#include "bench/scene.h"

// A film is takes of consecutive frames, spread over the scene's first seven minutes. The lead-in
// of a take only brings both buffers up to date after the cut.
enum {
    FILM_TAKES = 16,
    TICKS_BETWEEN_TAKES = 25 * TICKS_PER_SECOND,
    TAKE_LEAD_IN = 2,
    TAKE_FRAMES = TAKE_LEAD_IN + 20,
    FILM_FRAMES = FILM_TAKES * TAKE_FRAMES,
};

typedef struct {
    int layer_count, cell_count;
    Layer *layers;
    Cell *cells;
} Still;

typedef struct {
    Arena arena;
    Still stills[FILM_FRAMES];
} Film;

// With more than one copy, each cell is repeated at other places in its layer.
Film *film_shoot(Scene *scene, int copies);
void film_free(Film *film);

// Lasts until the next call. Like a frame that a game has just drawn, it is in the cache.
const Frame *film_frame(const Film *film, int index);
