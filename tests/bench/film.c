#include "bench/film.h"

#include <stdlib.h>
#include <string.h>

static Still keep(Arena *arena, const Frame *frame, int copies)
{
    if (frame->dropped || frame->cell_count * copies > FRAME_MAX_CELLS) {
        log_message("%d copies of %d cells do not fit a frame", copies, frame->cell_count);
        exit(EXIT_FAILURE);
    }
    Still still = {frame->layer_count, 0,
                   arena_allocate(arena, (size_t)frame->layer_count, sizeof(Layer)),
                   arena_allocate(arena, (size_t)frame->cell_count * (size_t)copies, sizeof(Cell))};
    for (int i = 0; i < frame->layer_count; i++) {
        Layer layer = frame->layers[i];
        const Cell *cells = frame->cells + layer.first_cell;
        layer.first_cell = still.cell_count;
        for (int copy = 0; copy < copies; copy++) {
            for (int j = 0; j < layer.cell_count; j++) {
                still.cells[still.cell_count] = cells[j];
                still.cells[still.cell_count++].x += COLS(copy);
            }
        }
        layer.cell_count *= copies;
        still.layers[i] = layer;
    }
    return still;
}

Film *film_shoot(Scene *scene, int copies)
{
    Film *film = allocate(1, sizeof *film);
    for (int i = 0; i < FILM_FRAMES; i++) {
        for (int ticks = i % TAKE_FRAMES == 0 ? TICKS_BETWEEN_TAKES : 1; ticks > 0; ticks--)
            scene_tick(scene);
        film->stills[i] = keep(&film->arena, scene_draw(scene), copies);
    }
    return film;
}

void film_free(Film *film)
{
    arena_free(&film->arena);
    free(film);
}

const Frame *film_frame(const Film *film, int index)
{
    static Frame frame;
    const Still *still = &film->stills[index];
    frame.layer_count = still->layer_count;
    frame.cell_count = still->cell_count;
    memcpy(frame.layers, still->layers, (size_t)still->layer_count * sizeof(Layer));
    memcpy(frame.cells, still->cells, (size_t)still->cell_count * sizeof(Cell));
    return &frame;
}
