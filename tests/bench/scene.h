// What the benchmarks paint: the real cabinet with a bot at the controls, or the worst case.
#pragma once

#include "app/cabinet.h"
#include "cli/arguments.h"

typedef struct {
    const char *name; // "menu", "full", or a game as --game takes it
    Cabinet *cabinet;
    Layout layout;
} Scene;

Scene scene_open(const char *name, Layout layout);
void scene_close(Scene *scene);

ShellOutput scene_tick(Scene *scene); // a game that ends starts again
const Frame *scene_draw(Scene *scene);
