#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/maths.h"

#define BLANKS " \t"
#define DIGITS "0123456789"

void text_copy(char *out, size_t size, const char *text)
{
    size_t length = strnlen(text, size - 1);
    memmove(out, text, length);
    out[length] = '\0';
}

void text_append(char *out, size_t size, const char *format, ...)
{
    size_t used = strlen(out);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(out + used, size - used, format, arguments);
    va_end(arguments);
}

char *text_format(char out[FORMAT_SIZE], const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(out, FORMAT_SIZE, format, arguments);
    va_end(arguments);
    return out;
}

bool text_same(const char *a, const char *b)
{
    return strcasecmp(a, b) == 0;
}

bool text_starts_with(const char *text, const char *prefix)
{
    return strncasecmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends_with(const char *text, const char *suffix)
{
    return strlen(text) >= strlen(suffix) &&
           text_same(text + strlen(text) - strlen(suffix), suffix);
}

bool text_is_name(const char *text)
{
    for (const char *letter = text; *letter; letter++)
        if (!isalnum((unsigned char)*letter) && !strchr("-_.:/", *letter))
            return false;
    return *text != '\0';
}

// Not strverscmp, which takes "09" for a fraction, and minds letter case.
int text_compare_naturally(const char *a, const char *b)
{
    int order = 0, tie = strcmp(a, b);
    while (order == 0 && (*a || *b)) {
        if (!isdigit((unsigned char)*a) || !isdigit((unsigned char)*b)) {
            order = tolower((unsigned char)*a++) - tolower((unsigned char)*b++);
            continue;
        }
        a += strspn(a, "0");
        b += strspn(b, "0");
        size_t digits = strspn(a, DIGITS), others = strspn(b, DIGITS);
        order = digits != others ? (digits > others) - (digits < others) : strncmp(a, b, digits);
        a += digits;
        b += others;
    }
    return order ? order : tie;
}

char *text_trim(char *text)
{
    text += strspn(text, BLANKS);
    size_t length = strlen(text);
    while (length > 0 && strchr(BLANKS, text[length - 1]))
        text[--length] = '\0';
    return text;
}

char *text_word(char **rest)
{
    char *word = *rest + strspn(*rest, BLANKS);
    *rest = word + strcspn(word, BLANKS);
    if (**rest)
        *(*rest)++ = '\0';
    return word;
}

char *text_field(char **rest, char separator)
{
    char *field = strsep(rest, (char[]){separator, '\0'});
    return field ? text_trim(field) : NULL;
}

bool text_to_number(const char *text, int64_t low, int64_t high, int64_t *value)
{
    char *end;
    errno = 0;
    *value = strtoll(text, &end, 10);
    return errno == 0 && end > text && !*end && !isspace((unsigned char)*text) && *value >= low &&
           *value <= high;
}

bool text_to_int(const char *text, int low, int high, int *value)
{
    int64_t number;
    if (!text_to_number(text, low, high, &number))
        return false;
    *value = (int)number;
    return true;
}

bool text_to_u32(const char *text, uint32_t *value)
{
    int64_t number;
    if (!text_to_number(text, 0, UINT32_MAX, &number))
        return false;
    *value = (uint32_t)number;
    return true;
}

int text_index(const char *const *names, const char *name)
{
    for (int i = 0; names[i]; i++)
        if (text_same(names[i], name))
            return i;
    return -1;
}

void text_append_choices(char *out, size_t size, const char *const *names)
{
    for (int i = 0; names[i]; i++)
        text_append(out, size, "%s%s", i == 0 ? "" : names[i + 1] ? ", " : " or ", names[i]);
}

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

// Levenshtein's, with a swap of neighbours as one slip, over as much of each as any name needs.
static int edit_distance(const char *a, const char *b)
{
    enum { LONGEST = 48 };
    int cost[LONGEST + 1][LONGEST + 1], rows = (int)strnlen(a, LONGEST),
                                        cols = (int)strnlen(b, LONGEST);
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= cols; j++) {
            cost[i][j] = i == 0 || j == 0
                             ? i + j
                             : min(cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]),
                                   min(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                cost[i][j] = min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][cols];
}

void spelling_consider(Spelling *spelling, const char *name)
{
    int distance = edit_distance(spelling->typed, name);
    if (strlen(spelling->typed) >= 4 && strcasestr(name, spelling->typed))
        distance = min(distance, 1); // "coins" for "coins_per_credit"
    if (!spelling->nearest || distance < spelling->distance) {
        spelling->nearest = name;
        spelling->distance = distance;
    }
}

bool spelling_is_close(const Spelling *spelling)
{
    return spelling->nearest &&
           spelling->distance <= max(1, ((int)strlen(spelling->typed) + 1) / 3);
}
