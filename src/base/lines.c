#include "base/lines.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void lines_add(Lines *lines, const char *line)
{
    size_t needed = lines->length + strlen(line) + sizeof "\n";
    if (needed > lines->capacity)
        lines->text = reallocate(lines->text, lines->capacity = 2 * needed, 1);
    lines->length +=
        (size_t)snprintf(lines->text + lines->length, needed - lines->length, "%s\n", line);
}

const char *lines_text(const Lines *lines)
{
    return lines->text ? lines->text : "";
}

void lines_free(Lines *lines)
{
    free(lines->text);
    *lines = (Lines){0};
}
