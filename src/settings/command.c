#include "settings/command.h"

#include <string.h>
#include <unistd.h>

#include "base/utf8.h"

// Word processors curl them, and not always the right way.
static uint32_t as_straight(uint32_t character)
{
    return character >= U'“' && character <= U'‟'   ? '"'
           : character >= U'‘' && character <= U'‛' ? '\''
                                                    : character;
}

static bool parts_words(uint32_t character)
{
    return character == '\t' || character_is_space(character);
}

// Steps past a word, and copies it without its quotes. False if one is left open.
static bool take_word(const char **rest, char *out)
{
    uint32_t quote = 0;
    for (const char *next = *rest; *next; *rest = next) {
        uint32_t character = utf8_next(&next), straight = as_straight(character);
        if (!quote && parts_words(character))
            break;
        if (straight == quote)
            quote = 0;
        else if (!quote && (straight == '"' || straight == '\''))
            quote = straight;
        else
            out += utf8_encode(character, out);
    }
    *out = '\0';
    return !quote;
}

static const char *after_spaces(const char *text)
{
    for (const char *next = text; parts_words(utf8_next(&next));)
        text = next;
    return text;
}

static bool split(Program *program, const char *text, Reader *reader, Arena *arena)
{
    char word[3 * READER_LINE_SIZE];
    const char *end = text = after_spaces(text);
    int count = 0;
    for (const char *rest = text; *rest && !strchr(";#", *rest); rest = after_spaces(end = rest)) {
        if (!take_word(&rest, word))
            return reader_fail(reader, "command: a quote is not closed");
        if (count == MAX_COMMAND_WORDS || rest - text > LONGEST_COMMAND)
            return reader_fail(reader, "a command has at most %d words and %d bytes",
                               MAX_COMMAND_WORDS, LONGEST_COMMAND);
        program->words[count++] = arena_duplicate(arena, word);
    }
    program->words[count] = NULL;
    text_copy(word, (size_t)(end - text) + 1, text);
    char printable[sizeof word];
    utf8_copy_printable(printable, sizeof printable, word);
    program->command = arena_duplicate(arena, printable);
    return count > 0 || reader_fail(reader, "the command is empty");
}

// Within a longer text, such as a shell's script, a file's name would be read as commands.
static bool keeps_file_whole(const Program *program, Reader *reader)
{
    for (const char *const *word = program->words; *word; word++) {
        const char *mark = strstr(*word, FILE_MARK);
        if (mark && (strpbrk(*word, " \t;|&<>$`") || strstr(mark + 1, FILE_MARK)))
            return reader_fail(reader, "command: " FILE_MARK
                                       " must be an argument of its own, or stand once in a plain "
                                       "one such as --rom=" FILE_MARK);
    }
    return true;
}

bool command_read(Program *program, const char *text, Reader *reader, Arena *arena)
{
    bool good = split(program, text, reader, arena);
    // The whole of it may be in quotes, as any other value may.
    const char *first = program->words[0];
    if (good && first && !program->words[1] && strchr(first, ' ') && access(first, F_OK) != 0 &&
        *first != '.')
        good = split(program, first, reader, arena);
    good = good && keeps_file_whole(program, reader);
    program->command = good ? program->command : "";
    return good;
}
