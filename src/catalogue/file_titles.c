#include "catalogue/file_titles.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "base/utf8.h"

static void copy_stem(const char *name, char *out, size_t size)
{
    const char *dot = strrchr(name, '.');
    utf8_copy_printable(out, size,
                        dot && dot > name ? FORMAT("%.*s", (int)(dot - name), name) : name);
}

static bool has_capitals(const char *text)
{
    while (*text && !isupper((unsigned char)*text))
        text++;
    return *text;
}

void file_title(const char *name, bool with_tags, char out[FILE_TITLE_SIZE])
{
    char stem[FILE_TITLE_SIZE];
    copy_stem(name, stem, sizeof stem);
    bool hyphens_are_spaces = !strpbrk(stem, " _") && !has_capitals(stem);
    int length = 0, depth = 0;
    for (const char *letter = stem; *letter; letter++) {
        bool is_space = *letter == ' ' || *letter == '_' || (*letter == '-' && hyphens_are_spaces);
        depth += !with_tags && strchr("([", *letter);
        if (depth == 0 && !(is_space && (length == 0 || out[length - 1] == ' ')))
            out[length++] = (char)(is_space ? ' ' : *letter);
        depth -= depth > 0 && strchr(")]", *letter);
    }
    out[length - (length > 0 && out[length - 1] == ' ')] = '\0';
    if (!*out)
        text_copy(out, FILE_TITLE_SIZE, stem);
    bool all_small = !has_capitals(out);
    for (char *letter = out; *letter && all_small; letter++)
        if (letter == out || letter[-1] == ' ')
            *letter = (char)toupper((unsigned char)*letter);
}

void file_slug(const char *name, char out[FILE_SLUG_SIZE])
{
    char stem[FILE_SLUG_SIZE];
    copy_stem(name, stem, sizeof stem);
    int length = 0;
    for (const char *rest = stem; *rest;) {
        uint32_t character = utf8_next(&rest);
        if (character > '~' ? !character_is_space(character) : isalnum((int)character))
            length += utf8_encode(character > '~' ? character : (uint32_t)tolower((int)character),
                                  out + length);
        else if (length > 0 && out[length - 1] != '-')
            out[length++] = '-';
    }
    out[length - (length > 0 && out[length - 1] == '-')] = '\0';
    if (!*out)
        text_copy(out, FILE_SLUG_SIZE, "game");
}
