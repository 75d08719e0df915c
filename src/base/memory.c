#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>

#include "base/log.h"

typedef struct ArenaBlock {
    struct ArenaBlock *next;
    max_align_t data[];
} ArenaBlock;

static _Noreturn void out_of_memory(void)
{
    log_message("out of memory");
    exit(EXIT_FAILURE);
}

void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count ? count : 1, size ? size : 1);
    if (!memory)
        out_of_memory();
    return memory;
}

void *reallocate(void *memory, size_t count, size_t size)
{
    void *moved = reallocarray(memory, count ? count : 1, size);
    if (!moved)
        out_of_memory();
    return moved;
}

char *duplicate(const char *text)
{
    size_t size = strlen(text) + 1;
    return memcpy(allocate(size, 1), text, size);
}

FILE *memory_stream(char **text, size_t *size)
{
    FILE *stream = open_memstream(text, size);
    if (!stream)
        out_of_memory();
    return stream;
}

void memory_refuse_huge_pages(void)
{
    prctl(PR_SET_THP_DISABLE, 1UL, 0UL, 0UL, 0UL);
}

void *arena_allocate(Arena *arena, size_t count, size_t size)
{
    ArenaBlock *block = allocate(1, sizeof *block + count * size);
    block->next = arena->blocks;
    arena->blocks = block;
    return block->data;
}

char *arena_duplicate(Arena *arena, const char *text)
{
    size_t size = strlen(text) + 1;
    return memcpy(arena_allocate(arena, size, 1), text, size);
}

void arena_free(Arena *arena)
{
    while (arena->blocks) {
        ArenaBlock *block = arena->blocks;
        arena->blocks = block->next;
        free(block);
    }
}
