#include "ui/language/po_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"

enum { MORE_TEXT = PO_PARTS, UNKNOWN };

PoFile po_open(TextFile file, Problems *problems)
{
    char *texts = allocate(strlen(file.text) + 2, 1);
    return (PoFile){file.name, file.text, 1, problems, texts, texts};
}

void po_close(PoFile *po)
{
    free(po->texts);
}

static const char *past_blanks(const char *text)
{
    return text + strspn(text, " \t\r");
}

// Steps past it.
static int read_keyword(const char **line)
{
    static const char *const keywords[] = {"msgctxt",   "msgid",     "msgid_plural", "msgstr[0]",
                                           "msgstr[1]", "msgstr[2]", "msgstr[3]",    "msgstr[4]",
                                           "msgstr[5]", "",          "msgstr"};
    size_t length = strcspn(*line, " \t\"\n");
    for (int i = 0; i < COUNT(keywords); i++) {
        if (strlen(keywords[i]) == length && memcmp(*line, keywords[i], length) == 0) {
            *line = past_blanks(*line + length);
            return i > MORE_TEXT ? PO_FORMS : i;
        }
    }
    return UNKNOWN;
}

// Adds to the last text. Returns NULL, or the mistake.
static const char *unquote(PoFile *po, const char *text)
{
    static const char escapes[] = "nt\"\\", meanings[] = "\n\t\"\\";
    if (*text++ != '"')
        return "expected text between straight quotes, as in msgstr \"Hello\"";
    for (; *text != '"'; text++) {
        if (!*text || *text == '\n')
            return "the closing quote is missing";
        const char *escape = *text == '\\' && text[1] ? strchr(escapes, text[1]) : NULL;
        if (*text == '\\' && !escape)
            return "a backslash is written \\\\";
        *po->end++ = *(escape ? &meanings[escape - escapes] : text);
        text += escape != NULL;
    }
    text = past_blanks(text + 1);
    return *text && !strchr("\n#", *text) ? "a quote within the text is written \\\"" : NULL;
}

// `last` is the part that the line before belonged to. Returns NULL, or the mistake.
static const char *take_line(PoFile *po, PoEntry *entry, int part, int *last, const char *text)
{
    if (part == UNKNOWN || (part == MORE_TEXT && *last < 0))
        return "expected msgid or msgstr";
    if (part == MORE_TEXT)
        return unquote(po, text);
    if (part <= *last || (part > PO_ID && !entry->parts[PO_ID]))
        return "expected a msgid, and then its msgstr";
    *last = part;
    entry->parts[part] = ++po->end;
    entry->line = part == PO_ID ? po->line : entry->line;
    return unquote(po, text);
}

// As far as the line that begins the next. False if it has a mistake, or nothing.
static bool read_entry(PoFile *po, PoEntry *entry)
{
    bool sound = true;
    *entry = (PoEntry){0};
    for (int last = -1; *po->rest; po->line++) {
        const char *line = past_blanks(po->rest), *end = strchrnul(line, '\n');
        bool is_comment = *line == '#' || line == end;
        int part = is_comment ? UNKNOWN : read_keyword(&line);
        if ((last >= PO_FORMS && is_comment) || (last >= PO_ID && part <= PO_ID))
            break;
        if (is_comment && line[0] == '#' && line[1] == '~') // an entry that is no longer used
            entry->is_fuzzy = false;
        else if (is_comment && line[0] == '#' && line[1] == ',')
            entry->is_fuzzy |= memmem(line, (size_t)(end - line), "fuzzy", strlen("fuzzy")) != NULL;
        const char *mistake = is_comment ? NULL : take_line(po, entry, part, &last, line);
        if (mistake && sound)
            problems_add(po->problems, po->name, po->line, "%s", mistake);
        sound &= !mistake || last < 0;
        po->rest = end + (*end == '\n');
    }
    if (sound && entry->parts[PO_ID] && !entry->parts[PO_FORMS])
        problems_add(po->problems, po->name, entry->line, "this msgid has no msgstr");
    return sound && entry->parts[PO_FORMS];
}

bool po_next(PoFile *po, PoEntry *entry)
{
    while (*po->rest)
        if (read_entry(po, entry))
            return true;
    return false;
}
