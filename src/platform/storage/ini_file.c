// inih alone would join indented lines, split long ones, and keep quotes and '#' comments.
// So it is fed one tidied line at a time, and a value is taken from the whole of that line.
#include "platform/storage/ini_file.h"

#include <ini.h>
#include <string.h>

#include "base/fields.h"
#include "base/text.h"

typedef struct {
    Reader reader;
    IniHandler handler;
    void *context;
    char *line;
    bool awaiting_key; // inih has been given a line, and has not called back
} IniFile;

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
    if (!field_next_line(&file->reader))
        return NULL;
    file->line = text_trim(file->reader.line);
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
        file->handler(file->context, &file->reader, section, key, field_value(separator + 1));
    }
    return 1;
}

void ini_file_parse(TextFile text, Problems *problems, IniHandler handler, void *context)
{
    IniFile file = {.handler = handler, .context = context};
    reader_open(&file.reader, text, problems);
    ini_parse_stream(next_line, &file, take_key, &file);
}
