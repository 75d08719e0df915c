// What stands for an outside program in the menu: a game that only shows its name or picture.
#pragma once

#include "engine/program.h"

// It is its own content. `file` may be NULL, and all must outlive the arena.
Game *poster_new(Arena *arena, const Program *program, const char *title, const char *file);
Colour poster_colour(const char *name);
