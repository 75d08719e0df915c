#include "base/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/types.h>
#include <utf8proc.h>

uint32_t utf8_next(const char **text)
{
    uint8_t first = (uint8_t) * *text;
    if (first < 0x80) {
        *text += first != 0;
        return first;
    }
    int32_t character;
    ssize_t length =
        utf8proc_iterate((const uint8_t *)*text, (ssize_t)strnlen(*text, UTF8_MAX), &character);
    *text += length > 0 ? length : 1;
    return length > 0 ? (uint32_t)character : UTF8_REPLACEMENT;
}

int utf8_encode(uint32_t character, char *out)
{
    return (int)utf8proc_encode_char((int32_t)character, (uint8_t *)out);
}

bool utf8_is_valid(const char *text)
{
    while (*text) {
        const char *start = text;
        if (utf8_next(&text) == UTF8_REPLACEMENT && text == start + 1)
            return false;
    }
    return true;
}

// Not wcwidth(), which depends on a locale that a service may lack.
int character_columns(uint32_t character)
{
    return character < 0x80 ? 1 : utf8proc_charwidth((int32_t)character);
}

bool character_is_space(uint32_t character)
{
    return character >= ' ' && utf8proc_category((int32_t)character) == UTF8PROC_CATEGORY_ZS;
}

bool character_is_printable(uint32_t character)
{
    const utf8proc_property_t *property = utf8proc_get_property((int32_t)character);
    bool turns_text = (character >= 0x202a && character <= 0x202e) ||
                      (character >= 0x2066 && character <= 0x2069) || character == 0x200e ||
                      character == 0x200f || character == 0x61c;
    return !turns_text && character != UTF8_REPLACEMENT &&
           property->category != UTF8PROC_CATEGORY_CC &&
           property->category != UTF8PROC_CATEGORY_ZL && property->category != UTF8PROC_CATEGORY_ZP;
}

const char *utf8_describe(const char *text, char out[CHARACTER_NAME_SIZE])
{
    const char *end = text;
    uint32_t character = utf8_next(&end);
    if (!character_is_printable(character) || character_columns(character) == 0)
        snprintf(out, CHARACTER_NAME_SIZE, character == '\t' ? "a tab (U+%04X)" : "U+%04X",
                 character);
    else if (character < 0x80)
        snprintf(out, CHARACTER_NAME_SIZE, "'%c'", *text);
    else
        snprintf(out, CHARACTER_NAME_SIZE, "'%.*s' (U+%04X)", (int)(end - text), text, character);
    return out;
}

uint32_t character_capital(uint32_t character)
{
    return (uint32_t)utf8proc_toupper((int32_t)character);
}

bool character_is_letter(uint32_t character)
{
    utf8proc_category_t category = utf8proc_category((int32_t)character);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

int character_decompose(uint32_t character, uint32_t parts[MAX_CHARACTER_PARTS])
{
    ssize_t count = utf8proc_decompose_char((int32_t)character, (int32_t *)parts,
                                            MAX_CHARACTER_PARTS, UTF8PROC_DECOMPOSE, NULL);
    return count > 0 && count <= MAX_CHARACTER_PARTS ? (int)count : 0;
}

int utf8_columns(const char *text)
{
    int columns = 0;
    while (*text)
        columns += character_columns(utf8_next(&text));
    return columns;
}

void utf8_copy_printable(char *out, size_t size, const char *text)
{
    size_t used = 0;
    while (*text) {
        uint32_t character = utf8_next(&text);
        if (!character_is_printable(character))
            character = '?';
        char bytes[UTF8_MAX];
        size_t length = (size_t)utf8_encode(character, bytes);
        if (used + length >= size)
            break;
        memcpy(out + used, bytes, length);
        used += length;
    }
    out[used] = '\0';
}

void utf8_copy_composed(char *out, size_t size, const char *text)
{
    utf8_copy_printable(out, size, text);
    char *composed = (char *)utf8proc_NFC((const uint8_t *)out);
    if (composed)
        utf8_copy_printable(out, size, composed);
    free(composed);
}

int utf8_fit(const char *text, int columns)
{
    const char *end = text;
    for (const char *next = text; *next; end = next) {
        columns -= character_columns(utf8_next(&next));
        if (columns < 0)
            break;
    }
    return (int)(end - text);
}
