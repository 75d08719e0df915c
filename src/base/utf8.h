// UTF-8, and how many cells a character takes.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_MAX = 4, UTF8_REPLACEMENT = 0xfffd, MAX_CHARACTER_PARTS = 4, CHARACTER_NAME_SIZE = 24 };

// Steps past one character. Gives 0 at the end, and UTF8_REPLACEMENT for a byte that is not UTF-8.
uint32_t utf8_next(const char **text);
int utf8_encode(uint32_t character, char *out); // returns the length; adds no terminator
bool utf8_is_valid(const char *text);

int character_columns(uint32_t character); // 0 for a combining mark, 2 for a wide character
int utf8_columns(const char *text);

bool character_is_space(uint32_t character); // of any width
bool character_is_printable(uint32_t character);
bool character_is_letter(uint32_t character);
uint32_t character_capital(uint32_t character);
// Into a letter and its accents, or just itself. Returns how many parts.
int character_decompose(uint32_t character, uint32_t parts[MAX_CHARACTER_PARTS]);

// Copies whole characters only, with '?' in place of control characters, those that change
// the direction of text, and bad bytes.
void utf8_copy_printable(char *out, size_t size, const char *text);
// The same, with each letter and its accents made into one character where Unicode has one. Line
// ends and tabs are control characters too.
void utf8_copy_composed(char *out, size_t size, const char *text);
// The character at `text`, for a message: "'é' (U+00E9)", or for one that cannot be seen "U+0009".
const char *utf8_describe(const char *text, char out[CHARACTER_NAME_SIZE]);
// How many bytes of `text` fit in `columns`.
int utf8_fit(const char *text, int columns);
