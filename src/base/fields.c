#include "base/fields.h"

#include <ctype.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "base/utf8.h"

char *field_key(char **rest)
{
    char *key = text_trim(*rest), *end = key + strcspn(key, " \t=:");
    *rest = end + strspn(end, " \t");
    *rest += **rest == '=' || **rest == ':';
    *end = '\0';
    return key;
}

// "Arcade #1" is a title, not a comment.
static bool starts_comment(const char *at)
{
    return at[0] == ';' || (at[0] == '#' && (at[1] < '0' || at[1] > '9'));
}

static bool is_quote(uint32_t character)
{
    return character == '"' || character == '\'' || (character >= U'‘' && character <= U'‟') ||
           character == U'«' || character == U'»';
}

// As in: "Bob" and "Al". The first quote inside closes, and a later one opens again.
static bool has_two_quotations(const char *inside, const char *end)
{
    int quotes = 0;
    for (const char *next = inside; next < end;) {
        bool after_blank = next == inside || next[-1] == ' ';
        if (!is_quote(utf8_next(&next)) || (!after_blank && isalnum((unsigned char)*next)))
            continue; // an apostrophe
        if (after_blank)
            return quotes > 0;
        quotes++;
    }
    return false;
}

char *field_value(char *text)
{
    text = text_trim(text);
    const char *inside = text;
    bool quoted = is_quote(utf8_next(&inside));
    for (const char *next = inside; quoted && *next;) {
        const char *closing = next;
        bool closes = is_quote(utf8_next(&next));
        char after = next[strspn(next, " \t")];
        if (closes && (!after || after == ';' || after == '#')) {
            if (has_two_quotations(inside, closing))
                break;
            text[closing - text] = '\0';
            return text + (inside - text);
        }
    }
    char *end = text;
    while (*end && !(starts_comment(end) && (end == text || end[-1] == ' ' || end[-1] == '\t')))
        end++;
    *end = '\0';
    return text_trim(text);
}

bool field_needs_quotes(const char *value)
{
    const char *rest = value;
    return strpbrk(value, ";#") || *value == ' ' || text_ends_with(value, " ") ||
           is_quote(utf8_next(&rest));
}

void field_cut_comment(char *line, const char *marks)
{
    line[strcspn(line, marks)] = '\0';
    text_trim(line);
}

bool field_next_line(Reader *reader)
{
    while (reader_next(reader))
        if (*text_trim(reader->line) != '#')
            return true;
    return false;
}

bool field_number(Reader *reader, const char *what, const char *text, int low, int high,
                  int *number)
{
    return text_to_int(text, low, high, number) ||
           reader_fail(reader, "%s is a number from %d to %d, not '%.40s'", what, low, high, text);
}

bool field_choice(Reader *reader, const char *what, const char *text, const char *const *names,
                  int *index)
{
    int found = text_index(names, text);
    if (found >= 0) {
        *index = found;
        return true;
    }
    char choices[PROBLEM_SIZE] = "";
    text_append_choices(choices, sizeof choices, names);
    return reader_fail(reader, "%s is %s, not '%.40s'", what, choices, text);
}

bool field_words(Reader *reader, const char *what, const char *text, int most, char *out)
{
    size_t size = (size_t)most * UTF8_MAX + 1;
    utf8_copy_printable(out, size, text);
    int count = 0;
    for (const char *rest = out; *rest;)
        count += character_columns(utf8_next(&rest)) > 0;
    return (*text && strlen(text) < size && count <= most) ||
           reader_fail(reader, "%s has 1 to %d characters", what, most);
}

bool field_version(Reader *reader, const char *text, int newest)
{
    int version;
    return text_to_int(text, 1, newest, &version) ||
           reader_fail(reader, "this Cellcade reads up to version %d, not '%.40s'", newest, text);
}

bool field_version_line(Reader *reader, int newest)
{
    char *rest = reader->line;
    bool found = field_next_line(reader) && text_same(field_key(&rest), "version");
    if (reader->failed)
        return false;
    reader->line_number = max(1, reader->line_number);
    return found ? field_version(reader, field_value(rest), newest)
                 : reader_fail(reader, "the file must begin with 'version %d'", newest);
}
