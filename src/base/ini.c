// Not inih, which joins indented lines, splits long ones, and keeps quotes and '#' comments.
#include "base/ini.h"

#include <string.h>

#include "base/fields.h"
#include "base/text.h"

enum { SECTION_SIZE = 256 };

static const char *read_heading(Reader *reader, char *line)
{
    char *name = line + 1, *end = name + strcspn(name, "];#");
    if (*end != ']')
        reader_fail(reader, "the heading has no closing ']'");
    else if (*text_trim(end + 1) && !strchr(";#", *text_trim(end + 1)))
        reader_fail(reader, "expected a new line after the heading");
    *end = '\0';
    return text_trim(name);
}

void ini_parse(TextFile text, Problems *problems, IniHandler handler, void *context)
{
    char section[SECTION_SIZE] = "";
    Reader reader;
    reader_open(&reader, text, problems);
    while (field_next_line(&reader)) {
        char *line = text_trim(reader.line), *separator = line + strcspn(line, "=:;");
        if (*line == '[') {
            text_copy(section, sizeof section, read_heading(&reader, line));
            handler(context, &reader, section, NULL, NULL);
        } else if (separator > line && (*separator == '=' || *separator == ':')) {
            *separator = '\0';
            handler(context, &reader, section, text_trim(line), separator + 1);
        } else {
            reader_fail(&reader, "expected 'key = value' or '[section]', not '%.60s'", line);
        }
    }
}
