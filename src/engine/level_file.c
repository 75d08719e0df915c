#include "engine/level_file.h"

#include <string.h>

#include "base/maths.h"
#include "base/text.h"

enum { MAX_NAMES = 16, HEADING_SIZE = 32 };

// What may come next, for a message.
typedef struct {
    int count;
    const char *names[MAX_NAMES + 1];
    char headings[MAX_NAMES][HEADING_SIZE];
} Expected;

static const LevelSection *first_required(const LevelSection *section)
{
    while (section->optional)
        section++;
    return section;
}

static void expect_sections(Expected *expected, LevelFormat format, const LevelSection *due)
{
    for (const LevelSection *section = format.sections; section->heading; section++) {
        if (section->optional || section == due) {
            text_append(expected->headings[expected->count], HEADING_SIZE, "[%s]",
                        section->heading);
            expected->names[expected->count] = expected->headings[expected->count];
            expected->count++;
        }
    }
}

static bool refuse(Reader *reader, const Expected *expected, const char *found)
{
    char choices[PROBLEM_SIZE] = "";
    text_append_choices(choices, sizeof choices, expected->names);
    return reader_fail(reader, "expected %s, not %s", choices, found);
}

static bool read_value(Reader *reader, const LevelKey *key, const char *text)
{
    if (key->names)
        return field_choice(reader, key->what, text, key->names, key->value);
    if (key->most_characters)
        return field_words(reader, key->what, text, key->most_characters, key->value);
    return field_number(reader, key->what, text, key->low, key->high, key->value);
}

static bool read_key(Reader *reader, LevelFormat format)
{
    char *rest = reader->line;
    const char *name = field_key(&rest);
    Expected expected = {0};
    for (const LevelKey *key = format.keys; key->key; key++) {
        if (text_same(name, key->key))
            return read_value(reader, key, field_value(rest));
        expected.names[expected.count++] = key->key;
    }
    expect_sections(&expected, format, first_required(format.sections));
    return refuse(reader, &expected, FORMAT("'%.20s'", name));
}

static bool read_section(Reader *reader, LevelFormat format, const char *heading,
                         const LevelSection **due, void *draft)
{
    for (const LevelSection *section = format.sections; section->heading; section++) {
        if (!text_same(heading, section->heading) || !(section->optional || section == *due))
            continue;
        if (section == *due)
            *due = first_required(section + 1);
        return section->read(draft, reader);
    }
    Expected expected = {0};
    expect_sections(&expected, format, *due);
    if (expected.count == 0)
        return reader_fail(reader, "no section comes after [%s]", (*due)[-1].heading);
    return refuse(reader, &expected, FORMAT("[%.20s]", heading));
}

bool level_file_read(Reader *reader, LevelFormat format, void *draft)
{
    const LevelSection *due = first_required(format.sections);
    bool sound = field_version_line(reader, format.version);
    while (sound && field_next_line(reader) && !reader->failed) {
        const char *heading = reader_heading(reader);
        sound =
            heading ? read_section(reader, format, heading, &due, draft) : read_key(reader, format);
    }
    if (!sound || reader->failed)
        return false;
    return !due->heading || reader_fail(reader, "the file ends before its [%s]", due->heading);
}

char *level_next_row(Reader *reader)
{
    while (reader_next_in_section(reader) && !reader->failed) {
        field_cut_comment(reader->line, ";#");
        if (*text_trim(reader->line))
            return text_trim(reader->line);
    }
    return NULL;
}

bool level_picture_read(LevelPicture *picture, Reader *reader)
{
    picture->heading_line = reader->line_number;
    for (int row = 0; reader_next_row(reader) && !reader->failed;) {
        field_cut_comment(reader->line, ";");
        if (!*reader->line) {
            row += picture->keeps_empty_rows;
            continue;
        }
        picture->cols = max(picture->cols, (int)strlen(reader->line));
        if (picture->cols > picture->most_cols || row >= picture->most_rows)
            return reader_fail(reader, "a picture is at most %d wide and %d tall",
                               picture->most_cols, picture->most_rows);
        picture->lines[row] = reader->line_number;
        text_copy(picture->text[row], sizeof picture->text[row], reader->line);
        picture->rows = ++row;
    }
    return !reader->failed && (picture->rows > 0 || reader_fail(reader, "the picture is empty"));
}

Reader *level_picture_at(const LevelPicture *picture, Reader *reader, int row)
{
    reader->line_number = row < 0 ? picture->heading_line : picture->lines[row];
    return reader;
}
