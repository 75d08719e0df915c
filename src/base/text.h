// Small operations on strings, forgiving of the way people type.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/log.h"

// Both cut what does not fit.
void text_copy(char *out, size_t size, const char *text);
PRINTF_LIKE(3) void text_append(char *out, size_t size, const char *format, ...);

// As printf, into text that lasts until the end of the enclosing block.
#define FORMAT(...) text_format((char[FORMAT_SIZE]){0}, __VA_ARGS__)
enum { FORMAT_SIZE = 640 };
PRINTF_LIKE(2) char *text_format(char out[FORMAT_SIZE], const char *format, ...);

bool text_same(const char *a, const char *b); // in any letter case
bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);

bool text_is_name(const char *text); // ASCII letters, digits and a little punctuation
// As people sort names: in any letter case, and numbers by their value.
int text_compare_naturally(const char *a, const char *b);

// These three cut up their argument in place.
char *text_trim(char *text);
char *text_word(char **rest);                  // the next run of non-blanks, or ""
char *text_field(char **rest, char separator); // trimmed; NULL after the last

// Decimal, leading zeros and all. False for anything else, or for a number out of range.
bool text_to_number(const char *text, int64_t low, int64_t high, int64_t *value);
bool text_to_int(const char *text, int low, int high, int *value);
bool text_to_u32(const char *text, uint32_t *value);

// `names` ends with NULL. The index of `name` in any letter case, or -1.
int text_index(const char *const *names, const char *name);
void text_append_choices(char *out, size_t size, const char *const *names); // "a, b or c"

// Finds the name that a misspelt one most likely meant.
typedef struct {
    const char *typed, *nearest;
    int distance;
} Spelling;

void spelling_consider(Spelling *spelling, const char *name);
bool spelling_is_close(const Spelling *spelling); // enough to be a slip
