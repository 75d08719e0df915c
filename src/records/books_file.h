// The books as they are stored. docs/command-line.md lists the lines.
#pragma once

#include "records/books.h"

void books_parse(Books *books, Reader *reader);
void books_print(const Books *books, FILE *stream);
bool books_line_is_sound(char *line);

// Both ways between books and the body of their file. The caller frees what they give.
Books books_from_text(const char *body);
char *books_to_text(const Books *books);
