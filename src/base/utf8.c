#include "base/utf8.h"

#include <string.h>

#include "base/maths.h"

typedef struct {
    uint32_t first, last;
    int columns;
} WidthRange;

// wcwidth() depends on the locale, which a service may lack; layout must be the same everywhere.
static const WidthRange widths[] = {
    {0x0300, 0x036f, 0},   {0x0e31, 0x0e31, 0},   {0x0e34, 0x0e3a, 0},   {0x0e47, 0x0e4e, 0},
    {0x1100, 0x115f, 2},   {0x1ab0, 0x1aff, 0},   {0x1dc0, 0x1dff, 0},   {0x200b, 0x200f, 0},
    {0x20d0, 0x20ff, 0},   {0x2b50, 0x2b50, 2},   {0x2e80, 0x303e, 2},   {0x3099, 0x309a, 0},
    {0x3041, 0xa4cf, 2},   {0xac00, 0xd7a3, 2},   {0xf900, 0xfaff, 2},   {0xfe00, 0xfe0f, 0},
    {0xfe30, 0xfe6f, 2},   {0xff01, 0xff60, 2},   {0xffe0, 0xffe6, 2},   {0x1f300, 0x1f64f, 2},
    {0x1f680, 0x1f6ff, 2}, {0x1f900, 0x1faff, 2}, {0x20000, 0x3fffd, 2},
};

uint32_t utf8_next(const char **text)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)*text;
    if (bytes[0] == 0)
        return 0;
    ++*text;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4)
        return UTF8_REPLACEMENT;

    int more = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t character = bytes[0] & (0x3fU >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return UTF8_REPLACEMENT;
        character = character << 6 | (bytes[i] & 0x3fU);
    }
    if (character < smallest[more] || character > 0x10ffff ||
        (character >= 0xd800 && character < 0xe000))
        return UTF8_REPLACEMENT;
    *text += more;
    return character;
}

int utf8_encode(uint32_t character, char *out)
{
    static const uint8_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    out[0] = (char)(leads[more] | character >> 6 * more);
    for (int i = 1; i <= more; i++)
        out[i] = (char)(0x80 | (character >> 6 * (more - i) & 0x3f));
    return more + 1;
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

int character_columns(uint32_t character)
{
    if (character < widths[0].first)
        return 1;
    for (int i = 0; i < COUNT(widths); i++)
        if (character >= widths[i].first && character <= widths[i].last)
            return widths[i].columns;
    return 1;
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
        if (character < ' ' || (character >= 0x7f && character < 0xa0) ||
            character == UTF8_REPLACEMENT)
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
