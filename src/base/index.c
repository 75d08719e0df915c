#include "base/index.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"

static int compare_ids(const void *a, const void *b)
{
    return strcasecmp(*(const char *const *)a, *(const char *const *)b);
}

void *index_add(Index *index, const char *id, size_t size)
{
    size_t id_size = strlen(id) + 1;
    void *item = allocate(1, size + id_size);
    *(const char **)item = memcpy((char *)item + size, id, id_size);
    if ((index->count & (index->count - 1)) == 0)
        index->items = reallocate(index->items, 2 * (size_t)index->count, sizeof item);
    index->items[index->count++] = item;
    tsearch(item, &index->tree, compare_ids);
    return item;
}

void *index_find(const Index *index, const char *id)
{
    void *const *found = tfind(&id, &index->tree, compare_ids);
    return found ? *found : NULL;
}

void index_free(Index *index)
{
    tdestroy(index->tree, free);
    free(index->items);
    *index = (Index){0};
}
