// Items in the order that they were added, each found quickly by its id in any letter case.
#pragma once

#include <stddef.h>

// Zeroed, it is empty.
typedef struct {
    void **items;
    int count;
    void *tree;
} Index;

// A zeroed item of `size` bytes, but for its first member, a `const char *` that holds the id.
void *index_add(Index *index, const char *id, size_t size); // which must be new
void *index_find(const Index *index, const char *id);       // or NULL
void index_free(Index *index);
