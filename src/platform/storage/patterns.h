// Finds files by a pattern such as roms/*/*.nes, in any letter case.
#pragma once

#include <stdbool.h>

// Returns false to stop the search.
typedef bool (*PathVisitor)(void *context, const char *path);

// A relative pattern starts from `folder`. False if the visitor stopped it.
bool pattern_visit(const char *folder, const char *pattern, PathVisitor visit, void *context);
