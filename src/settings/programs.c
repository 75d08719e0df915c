#include "settings/programs.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/fields.h"
#include "base/utf8.h"
#include "canvas/text_grid.h"
#include "settings/command.h"

enum { LONGEST_ID = 40, LONGEST_TEXT = 511, USUAL_REPEAT_RATE = 15 };

typedef enum {
    TITLE,
    BLURB,
    KIND,
    COMMAND,
    FILES,
    PICTURE,
    NEEDS,
    WARNING,
    MINUTES,
    COLUMNS,
    ROWS,
    REPEAT,
    REPEAT_RATE,
    CARD,
} Key;

static const char *const key_names[] = {"title",   "blurb",  "kind",        "command", "files",
                                        "picture", "needs",  "warning",     "minutes", "columns",
                                        "rows",    "repeat", "repeat_rate", "card",    NULL};

bool section_is_program(const char *section)
{
    return text_starts_with(section, "program") && strchr(" \t:", section[strlen("program")]);
}

static bool id_is_good(const char *id)
{
    return text_is_name(id) && !strpbrk(id, ":/") && strlen(id) <= LONGEST_ID;
}

static bool section_has_command(const Reader *reader)
{
    Reader ahead = *reader;
    ahead.problems = allocate(1, sizeof(Problems));
    bool found = false;
    while (!found && reader_next_in_section(&ahead))
        found = text_same(field_key(&(char *){ahead.line}), "command");
    free(ahead.problems);
    return found;
}

static Program standard_program(const char *id)
{
    return (Program){id,
                     .title = id,
                     .cols = STAGE_COLS,
                     .rows = STAGE_ROWS,
                     .keys = {{STROKE_UP, STROKE_DOWN, STROKE_LEFT, STROKE_RIGHT}},
                     .repeats = PLAY_BUTTONS | EXTRA_BUTTONS,
                     .repeat_rate = USUAL_REPEAT_RATE};
}

// A later section amends an earlier one of its id, unless it has a command of its own.
static Program *open_section(Programs *programs, Reader *reader, const char *section)
{
    const char *id = section + strlen("program");
    id += strspn(id, " \t:");
    Program *program = index_find(&programs->all, id);
    if (!id_is_good(id)) {
        reader_fail(reader,
                    "expected [program ID], where ID is up to %d letters, digits, '-' and '_'",
                    LONGEST_ID);
    } else if (!program && programs->all.count == MAX_PROGRAMS) {
        reader_fail(reader, "there may be at most %d programs", MAX_PROGRAMS);
    } else if (!program || section_has_command(reader)) {
        program = program ? program : index_add(&programs->all, id, sizeof *program);
        *program = standard_program(program->id);
        program->folder = programs->folder;
    }
    if (program) {
        program->file = arena_duplicate(&programs->arena, reader->name);
        program->line = reader->line_number;
    }
    programs->card_lines = 0;
    return program;
}

static const char *keep(Programs *programs, const char *text)
{
    char printable[LONGEST_TEXT + 1];
    utf8_copy_printable(printable, sizeof printable, text);
    return *text ? arena_duplicate(&programs->arena, printable) : NULL;
}

static void read_repeats(Program *program, Reader *reader, char *rest)
{
    Buttons repeats = 0;
    for (const char *name; (name = strsep(&rest, ", \t"));) {
        int control;
        if (!*name || text_same(name, "none"))
            continue;
        if (!field_choice(reader, "each control to repeat", name, control_names, &control))
            return;
        repeats |= 1U << control;
    }
    program->repeats = repeats;
}

static void read_card_line(Programs *programs, Reader *reader, char *action)
{
    const char *control = text_field(&action, ':');
    CardLine *card = programs->open->card;
    if (!action || !*control || !*text_trim(action)) {
        reader_fail(reader, "expected a control and what it does, as in 'card = A: Fire'");
    } else if (programs->card_lines == MAX_PROGRAM_CARD_LINES) {
        reader_fail(reader, "a card has at most %d lines", MAX_PROGRAM_CARD_LINES);
    } else {
        card[programs->card_lines++] =
            (CardLine){keep(programs, control), keep(programs, text_trim(action))};
        card[programs->card_lines] = (CardLine){0};
    }
}

// False if the key names no control.
static bool read_keystroke(Program *program, Reader *reader, const char *key, const char *value)
{
    int player = text_starts_with(key, "p2.");
    int control = text_index(control_names, key + (player || text_starts_with(key, "p1.") ? 3 : 0));
    Keystroke stroke = keystroke_parse(value);
    if (control >= 0 && !stroke && !text_same(value, "none")) {
        reader_fail(reader,
                    "%s = %.40s: expected one character, none, or a key's name such as "
                    "Space, Enter, Esc, Up, F1 or Semicolon",
                    key, value);
    } else if (control >= 0) {
        program->keys[player][control] = stroke;
        program->keys_given[player] |= 1U << control;
    }
    return control >= 0;
}

static void report_unknown_key(Reader *reader, const char *key)
{
    Spelling spelling = {.typed = key};
    for (const char *const *name = key_names; *name; name++)
        spelling_consider(&spelling, *name);
    reader_fail(reader, "a program has no key '%.40s'%s", key,
                spelling_is_close(&spelling) ? FORMAT("; did you mean '%s'?", spelling.nearest)
                                             : "");
}

static void read_value(Programs *programs, Reader *reader, Key key, char *value)
{
    static const char *const kinds[] = {"terminal", "screen", NULL};
    Program *program = programs->open;
    const char **texts[] = {[TITLE] = &program->title, [BLURB] = &program->blurb,
                            [FILES] = &program->files, [PICTURE] = &program->picture_path,
                            [NEEDS] = &program->needs, [WARNING] = &program->warning};
    int kind = (int)program->kind;
    switch (key) {
    case KIND:
        field_choice(reader, "kind", value, kinds, &kind);
        program->kind = (ProgramKind)kind;
        break;
    case MINUTES:
        field_number(reader, "minutes", value, 0, 1440, &program->minutes);
        break;
    case COLUMNS:
        field_number(reader, "columns", value, 20, MAX_GRID_COLS, &program->cols);
        break;
    case ROWS:
        field_number(reader, "rows", value, 10, MAX_GRID_ROWS, &program->rows);
        break;
    case REPEAT_RATE:
        field_number(reader, "repeat_rate", value, 1, TICKS_PER_SECOND, &program->repeat_rate);
        break;
    case REPEAT:
        read_repeats(program, reader, value);
        break;
    case CARD:
        read_card_line(programs, reader, value);
        break;
    default:
        if ((key == FILES || key == PICTURE) && isalpha((unsigned char)*value) && value[1] == ':')
            reader_fail(reader,
                        "the cabinet has no drive letters: give the path from the INI's folder");
        else
            *texts[key] = keep(programs, key == TITLE && !*value ? program->id : value);
    }
}

void programs_read_key(Programs *programs, Reader *reader, const char *section, const char *key,
                       char *text)
{
    if (!key)
        programs->open = open_section(programs, reader, section);
    if (!key || !programs->open)
        return;
    int known = text_index(key_names, text_same(key, "cols") ? "columns" : key);
    if (known == COMMAND) {
        command_read(programs->open, text, reader, &programs->arena);
        return;
    }
    char *value = field_value(text);
    if (strlen(value) > LONGEST_TEXT)
        reader_fail(reader, "a value has at most %d bytes", LONGEST_TEXT);
    else if (known >= 0)
        read_value(programs, reader, (Key)known, value);
    else if (!read_keystroke(programs->open, reader, key, value))
        report_unknown_key(reader, key);
}

void programs_free(Programs *programs)
{
    index_free(&programs->all);
    arena_free(&programs->arena);
}
