// Text that grows a line at a time.
#pragma once

#include <stddef.h>

// Zeroed, it is empty.
typedef struct {
    char *text;
    size_t length, capacity;
} Lines;

void lines_add(Lines *lines, const char *line); // and a newline
const char *lines_text(const Lines *lines);
void lines_free(Lines *lines);
