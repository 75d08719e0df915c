// Allocation that cannot fail: without memory the program stops, and systemd starts it again.
#pragma once

#include <stddef.h>
#include <stdio.h>

__attribute__((returns_nonnull)) void *allocate(size_t count, size_t size); // zeroed
__attribute__((returns_nonnull)) void *reallocate(void *memory, size_t count, size_t size);
__attribute__((returns_nonnull)) char *duplicate(const char *text);
// Once it is closed, `text` holds what was printed, for the caller to free.
__attribute__((returns_nonnull)) FILE *memory_stream(char **text, size_t *size);

// Our large arrays are mostly untouched, and a huge page would make 2 MB of one resident.
void memory_refuse_huge_pages(void);

// Many allocations, freed together. A zeroed Arena is empty.
typedef struct {
    struct ArenaBlock *blocks;
} Arena;

__attribute__((returns_nonnull)) void *arena_allocate(Arena *arena, size_t count,
                                                      size_t size); // zeroed
char *arena_duplicate(Arena *arena, const char *text);
void arena_free(Arena *arena);
