#include "base/text.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/maths.h"

#define BLANKS " \t"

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

static bool to_number(const char *text, int64_t low, int64_t high, int64_t *value)
{
    char *end;
    *value = strtoll(text, &end, 10); // what overflows is out of any range that is asked for
    return end > text && !*end && !isspace((unsigned char)*text) && *value >= low && *value <= high;
}

bool text_to_int(const char *text, int low, int high, int *value)
{
    int64_t number;
    if (!to_number(text, low, high, &number))
        return false;
    *value = (int)number;
    return true;
}

bool text_to_u32(const char *text, uint32_t *value)
{
    int64_t number;
    if (!to_number(text, 0, UINT32_MAX, &number))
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

// Levenshtein's, over as much of each as any name needs.
static int edit_distance(const char *a, const char *b)
{
    enum { LONGEST = 48 };
    int row[LONGEST + 1];
    int length = (int)strnlen(b, LONGEST);
    for (int j = 0; j <= LONGEST; j++)
        row[j] = j;
    for (int i = 0; i < LONGEST && a[i]; i++) {
        int diagonal = row[0]++;
        for (int j = 0; j < length; j++) {
            int replaced =
                diagonal + (tolower((unsigned char)a[i]) != tolower((unsigned char)b[j]));
            diagonal = row[j + 1];
            row[j + 1] = min(replaced, min(row[j], diagonal) + 1);
        }
    }
    return row[length];
}

void spelling_consider(Spelling *spelling, const char *name)
{
    int distance = edit_distance(spelling->typed, name);
    if (!spelling->nearest || distance < spelling->distance) {
        spelling->nearest = name;
        spelling->distance = distance;
    }
}
