// The parts of a line, read as people type them. The INI, levels, tunes and recordings share these,
// so that what is forgiven in one is forgiven in all.
#pragma once

#include <stddef.h>

#include "base/reader.h"

// The first word of "key value", "key = value" or "key: value". It cuts up the text.
char *field_key(char **rest);
// A value without its quotes or a trailing comment. It cuts up the text.
char *field_value(char *text);
bool field_needs_quotes(const char *value); // for field_value to give it back whole
// Ends the line at the first of these marks.
void field_cut_comment(char *line, const char *marks);

// As reader_next, also passing over lines that begin with '#', which only a picture may do.
bool field_next_line(Reader *reader);

// Each of these reports what is wrong with `what`, and then gives false.
bool field_number(Reader *reader, const char *what, const char *text, int low, int high,
                  int *number);
bool field_choice(Reader *reader, const char *what, const char *text, const char *const *names,
                  int *index);
// `out` needs room for `most` characters of UTF8_MAX bytes, and a terminator.
bool field_words(Reader *reader, const char *what, const char *text, int most, char *out);
bool field_version(Reader *reader, const char *text, int newest);
bool field_version_line(Reader *reader, int newest); // which must be the first
