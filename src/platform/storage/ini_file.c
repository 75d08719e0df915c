// inih alone would join indented lines, split long ones, and keep quotes and '#' comments.
// So it is fed one tidied line at a time, and a value is taken from the whole of that line.
#include "platform/storage/ini_file.h"

#include <ini.h>
#include <string.h>

#include "base/text.h"
#include "base/utf8.h"

typedef struct {
    Reader reader;
    IniHandler handler;
    void *context;
    char *line;
    bool awaiting_key; // inih has been given a line, and has not called back
} IniFile;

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

static char *bare_value(char *value)
{
    const char *inside = value;
    bool quoted = is_quote(utf8_next(&inside));
    for (const char *next = inside; quoted && *next;) {
        const char *closing = next;
        bool closes = is_quote(utf8_next(&next));
        char after = next[strspn(next, " \t")];
        if (closes && (!after || after == ';' || after == '#')) {
            value[closing - value] = '\0';
            return value + (inside - value);
        }
    }
    char *end = value;
    while (*end && !(starts_comment(end) && (end == value || end[-1] == ' ' || end[-1] == '\t')))
        end++;
    *end = '\0';
    return text_trim(value);
}

static void read_heading(IniFile *file, char *out, size_t size)
{
    char *name = file->line + 1, *end = name + strcspn(name, "];#");
    if (*end != ']')
        reader_fail(&file->reader, "the heading has no closing ']'");
    else if (*text_trim(end + 1) && !strchr(";#", *text_trim(end + 1)))
        reader_fail(&file->reader, "expected a new line after the heading");
    *end = '\0';
    name = text_trim(name);
    snprintf(out, size, "[%.40s]\n", name);
    file->handler(file->context, &file->reader, name, NULL, NULL);
}

static char *next_line(char *out, int size, void *stream)
{
    IniFile *file = stream;
    if (file->awaiting_key)
        reader_fail(&file->reader, "expected 'key = value' or '[section]', not '%.60s'",
                    file->line);
    file->awaiting_key = false;
    do {
        if (!reader_next(&file->reader))
            return NULL;
        file->line = text_trim(file->reader.line);
    } while (*file->line == '#');

    if (*file->line == '[') {
        read_heading(file, out, (size_t)size);
    } else {
        snprintf(out, (size_t)size, "%.*s\n", size - 4, file->line);
        file->awaiting_key = true;
    }
    return out;
}

static int take_key(void *stream, const char *section, const char *key, const char *cut_value)
{
    IniFile *file = stream;
    char *separator = strpbrk(file->line, "=:");
    if (cut_value && separator && *key) {
        file->awaiting_key = false;
        file->handler(file->context, &file->reader, section, key,
                      bare_value(text_trim(separator + 1)));
    }
    return 1;
}

void ini_file_parse(TextFile text, Problems *problems, IniHandler handler, void *context)
{
    IniFile file = {.handler = handler, .context = context};
    reader_open(&file.reader, text, problems);
    ini_parse_stream(next_line, &file, take_key, &file);
}
