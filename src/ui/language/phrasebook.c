#include "ui/language/phrasebook.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "base/utf8.h"
#include "ui/language/percent_fields.h"
#include "ui/language/po_file.h"

static int compare_english(const void *a, const void *b)
{
    return strcmp(((const Phrase *)a)->english, ((const Phrase *)b)->english);
}

static int compare_phrases(const void *a, const void *b)
{
    int order = compare_english(a, b);
    return order ? order : ((const Phrase *)a)->line - ((const Phrase *)b)->line;
}

// What follows `key`, as far as the end of its line or a semicolon. NULL if it is not there.
static const char *header_value(const char *header, const char *key, char out[FORMAT_SIZE])
{
    const char *value = strcasestr(header, key);
    if (!value)
        return NULL;
    value += strlen(key);
    return text_trim(text_format(out, "%.*s", (int)strcspn(value, ";\n"), value));
}

// False if the rest cannot be read.
static bool take_header(Phrasebook *book, const PoFile *po, const PoEntry *entry)
{
    static const char *const charsets[] = {"UTF-8", "UTF8", "ASCII", "CHARSET", NULL};
    char room[FORMAT_SIZE];
    const char *header = entry->parts[PO_FORMS], *value = header_value(header, "charset=", room);
    if (value && text_index(charsets, value) < 0) {
        problems_add(po->problems, po->name, entry->line, "its charset is %s: save it as UTF-8",
                     value);
        return false;
    }
    if ((value = header_value(header, "X-Language-Name:", room)))
        utf8_copy_printable(book->name, sizeof book->name, value);
    value = header_value(header, "plural=", room);
    if (value && !text_same(value, "EXPRESSION") && !plural_rule_parse(value, &book->plurals)) {
        problems_add(po->problems, po->name, entry->line,
                     "Plural-Forms: expected a rule such as plural=(n != 1), with up to %d forms",
                     MOST_PLURAL_FORMS);
        plural_rule_parse("n != 1", &book->plurals);
    }
    return true;
}

static const char *fault_in(const char *english, const char *translation)
{
    return strlen(translation) > LONGEST_PHRASE ? "the translation is longer than 500 bytes"
           : !percent_fields_match(english, translation) ? "its % fields differ from the original's"
                                                         : NULL;
}

// Beyond Latin letters with one accent.
static bool is_intricate(const char *text)
{
    for (uint32_t character; (character = utf8_next(&text));)
        if (character > U'ɏ' && character_is_letter(character))
            return true;
    return false;
}

static void take_phrase(Phrasebook *book, const PoFile *po, const PoEntry *entry)
{
    const char *english = entry->parts[PO_ID];
    Phrase phrase = {.line = entry->line};
    for (int i = 0;
         i < MOST_PLURAL_FORMS && entry->parts[PO_FORMS + i] && *entry->parts[PO_FORMS + i]; i++) {
        char text[2 * LONGEST_PHRASE];
        utf8_copy_composed(text, sizeof text, entry->parts[PO_FORMS + i]);
        const char *fault = fault_in(english, text);
        if (fault) {
            problems_add(po->problems, po->name, entry->line, "%s, so this stays in English: %s",
                         fault, english);
            return;
        }
        phrase.forms[i] = arena_duplicate(&book->arena, text);
        book->needs_large_cells |= is_intricate(text);
    }
    if (!phrase.forms[0])
        return;
    phrase.english = arena_duplicate(&book->arena, english);
    if ((book->count & (book->count - 1)) == 0)
        book->phrases = reallocate(book->phrases, 2 * (size_t)book->count + 1, sizeof phrase);
    book->phrases[book->count++] = phrase;
}

static void sort_phrases(Phrasebook *book, const PoFile *po)
{
    if (book->count == 0)
        return;
    qsort(book->phrases, (size_t)book->count, sizeof(Phrase), compare_phrases);
    int kept = 1;
    for (const Phrase *next = book->phrases + 1; next < book->phrases + book->count; next++) {
        if (compare_english(next, &book->phrases[kept - 1]) != 0)
            book->phrases[kept++] = *next;
        else
            problems_add(po->problems, po->name, next->line, "line %d already translates this",
                         book->phrases[kept - 1].line);
    }
    book->count = kept;
}

Phrasebook phrasebook_read(TextFile file, bool header_only, Problems *problems)
{
    Phrasebook book = {0};
    PoFile po = po_open(file, problems);
    plural_rule_parse("n != 1", &book.plurals);
    for (PoEntry entry; po_next(&po, &entry);) {
        if (!*entry.parts[PO_ID]) {
            if (!take_header(&book, &po, &entry) || header_only)
                break;
        } else if (!entry.is_fuzzy && !entry.parts[PO_CONTEXT]) {
            take_phrase(&book, &po, &entry);
        }
    }
    sort_phrases(&book, &po);
    po_close(&po);
    return book;
}

void phrasebook_free(Phrasebook *book)
{
    free(book->phrases);
    arena_free(&book->arena);
}

const char *phrasebook_find(const Phrasebook *book, const char *english, unsigned count)
{
    for (; book; book = book->fallback) {
        const Phrase *phrase = book->count
                                   ? bsearch(&(Phrase){.english = english}, book->phrases,
                                             (size_t)book->count, sizeof(Phrase), compare_english)
                                   : NULL;
        const char *form = phrase ? phrase->forms[plural_form(&book->plurals, count)] : NULL;
        if (phrase)
            return form ? form : phrase->forms[0];
    }
    return NULL;
}
