// Reads a text line by line, and knows where it is when something is wrong.
#pragma once

#include <stdbool.h>

#include "base/problems.h"

enum { READER_LINE_SIZE = 4096 };

typedef struct {
    const char *name;
    const char *text; // UTF-8 with LF line ends
} TextFile;

typedef struct {
    const char *name, *rest;
    Problems *problems;
    int line_number;
    bool failed;
    char line[READER_LINE_SIZE]; // the caller may cut it up
} Reader;

void reader_open(Reader *reader, TextFile file, Problems *problems);

// Fills `line`, without its trailing blanks, passing over empty lines and those that begin with
// ';'. An overlong line is reported and skipped.
bool reader_next(Reader *reader);

// What stands between the brackets of a "[heading]" line, or NULL for any other line.
char *reader_heading(Reader *reader);
// Steps to the next line unless that is a heading, which stays for reader_next.
bool reader_next_in_section(Reader *reader);
bool reader_next_row(Reader *reader); // the same, but an empty line counts

// Reports a problem at the current line. Always false, so that a parser can return it.
PRINTF_LIKE(2) bool reader_fail(Reader *reader, const char *format, ...);
