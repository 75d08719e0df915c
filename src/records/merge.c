#include "records/merge.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "records/books_file.h"

static size_t line_length(const char *line)
{
    size_t length = strcspn(line, "\n");
    return length + (line[length] == '\n');
}

static bool remove_line(char *text, const char *line)
{
    size_t length = line_length(line);
    for (char *at = text; *at; at += line_length(at)) {
        if (strncmp(at, line, length) == 0) {
            memmove(at, at + length, strlen(at + length) + 1);
            return true;
        }
    }
    return false;
}

char *merge_lines(const char *base, const char *ours, const char *theirs)
{
    size_t size = strlen(theirs) + strlen(ours) + 1;
    char *merged = allocate(size, 1), *added = duplicate(ours);
    text_copy(merged, size, theirs);
    for (const char *line = base; *line; line += line_length(line))
        if (!remove_line(added, line))
            remove_line(merged, line);
    text_append(merged, size, "%s", added);
    free(added);
    return merged;
}

char *merge_books(const char *base, const char *ours, const char *theirs)
{
    Books books = books_from_text(theirs), before = books_from_text(base),
          after = books_from_text(ours);
    books_add_changes(&books, &before, &after);
    char *text = books_to_text(&books);
    books_free(&after);
    books_free(&before);
    books_free(&books);
    return text;
}
