// One language's messages, read from a gettext .po file.
#pragma once

#include "base/memory.h"
#include "base/reader.h"
#include "ui/language/plural_rule.h"
#include "ui/messages.h"

enum { LONGEST_PHRASE = 500, LANGUAGE_NAME_SIZE = 64 }; // in bytes

typedef struct {
    const char *english;
    const char *forms[MOST_PLURAL_FORMS]; // NULL after the last
    int line;
} Phrase;

struct Phrasebook {
    char name[LANGUAGE_NAME_SIZE]; // as its speakers write it, or ""
    PluralRule plurals;
    bool needs_large_cells; // its letters are too intricate for the small font
    Phrase *phrases;        // in order of their English
    int count;
    const Phrasebook *fallback; // for what it lacks, or NULL
    Arena arena;
};

// A message with a mistake is reported and left out. For the name alone, the header is enough.
Phrasebook phrasebook_read(TextFile file, bool header_only, Problems *problems);
void phrasebook_free(Phrasebook *book);
const char *phrasebook_find(const Phrasebook *book, const char *english, unsigned count); // or NULL
