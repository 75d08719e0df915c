// UTF-8, and how many cells a character takes.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_MAX = 4, UTF8_REPLACEMENT = 0xfffd, MAX_CHARACTER_PARTS = 4 };

// Steps past one character. Gives 0 at the end, and UTF8_REPLACEMENT for a byte that is not UTF-8.
uint32_t utf8_next(const char **text);
int utf8_encode(uint32_t character, char *out); // returns the length; adds no terminator
bool utf8_is_valid(const char *text);

int character_columns(uint32_t character); // 0 for a combining mark, 2 for a wide character
int utf8_columns(const char *text);

uint32_t character_capital(uint32_t character);
// Into a letter and its accents, or just itself. Returns how many parts.
int character_decompose(uint32_t character, uint32_t parts[MAX_CHARACTER_PARTS]);

// Copies whole characters only, with '?' in place of control characters and bad bytes.
void utf8_copy_printable(char *out, size_t size, const char *text);
// How many bytes of `text` fit in `columns`.
int utf8_fit(const char *text, int columns);
