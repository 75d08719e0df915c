#include "base/reader.h"

#include <string.h>

#include "base/text.h"

void reader_open(Reader *reader, TextFile file, Problems *problems)
{
    *reader = (Reader){.name = file.name, .rest = file.text, .problems = problems};
}

static char first_mark(const char *line)
{
    return line[strspn(line, " \t")];
}

static bool next_raw(Reader *reader)
{
    while (*reader->rest) {
        const char *start = reader->rest;
        size_t length = strcspn(start, "\n");
        reader->rest += length + (start[length] == '\n');
        reader->line_number++;
        while (length > 0 && strchr(" \t", start[length - 1]))
            length--;
        if (length < sizeof reader->line) {
            memcpy(reader->line, start, length);
            reader->line[length] = '\0';
            return true;
        }
        if (first_mark(start) != ';')
            reader_fail(reader, "the line is longer than %d bytes", READER_LINE_SIZE - 1);
    }
    return false;
}

static bool next_uncommented(Reader *reader)
{
    while (next_raw(reader))
        if (first_mark(reader->line) != ';')
            return true;
    return false;
}

bool reader_next(Reader *reader)
{
    while (next_uncommented(reader))
        if (reader->line[0])
            return true;
    return false;
}

// A comment may follow it.
static bool is_heading(const char *line)
{
    const char *end = strchr(line, ']');
    if (first_mark(line) != '[' || !end)
        return false;
    end += 1 + strspn(end + 1, " \t");
    return !*end || *end == ';' || text_starts_with(end, "# ");
}

char *reader_heading(Reader *reader)
{
    if (!is_heading(reader->line))
        return NULL;
    *strchr(reader->line, ']') = '\0';
    return text_trim(strchr(reader->line, '[') + 1);
}

static bool next_unless_heading(Reader *reader, bool (*next)(Reader *))
{
    const char *rest = reader->rest;
    int line_number = reader->line_number;
    if (!next(reader))
        return false;
    if (!is_heading(reader->line))
        return true;
    reader->rest = rest;
    reader->line_number = line_number;
    return false;
}

bool reader_next_in_section(Reader *reader)
{
    return next_unless_heading(reader, reader_next);
}

bool reader_next_row(Reader *reader)
{
    return next_unless_heading(reader, next_uncommented);
}

bool reader_fail(Reader *reader, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    problems_add_list(reader->problems, reader->name, reader->line_number, format, arguments);
    va_end(arguments);
    reader->failed = true;
    return false;
}
