// Reads the level that a tool's command line names.
#pragma once

#include "games/jumper/level.h"

// NULL after saying why on standard error.
const Level *level_from_path(const char *path, Arena *arena);
