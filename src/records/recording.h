// Recorded presses: a header that fixes the rules, then lines such as "120 p1 +a".
#pragma once

#include "shell/host.h"

enum { RECORDING_VERSION = 1 };

typedef struct {
    uint32_t tick;
    Press press;
} TimedPress;

typedef struct {
    bool has_game, has_seed;
    int game, mode;
    uint32_t seed;
    bool has_state; // it brought credits or scores of its own, which must not be saved
    TimedPress *presses;
    size_t count, capacity;
} Recording;

// Its `set`, `credits` and `score` lines go straight into the host. False after any problem.
bool recording_parse(Recording *recording, TextFile file, Host *host, Problems *problems);
void recording_free(Recording *recording);

// `header` gives the game and the seed, and whether to write even credits of 0.
void recording_print_header(const Recording *header, const Host *host, FILE *stream);
void recording_print_press(TimedPress timed, FILE *stream);
