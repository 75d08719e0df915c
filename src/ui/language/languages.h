// The languages that a cabinet can speak: English, ours, and its owner's.
#pragma once

#include "base/index.h"
#include "ui/language/phrasebook.h"

typedef struct {
    const char *code; // as "zh_TW"
    char name[LANGUAGE_NAME_SIZE];
    const TextFile *unread; // ours, which is read when it is first spoken
    Phrasebook ours, owners;
} Language;

// Zeroed, it is empty.
typedef Index Languages;

void languages_add_built_in(Languages *languages); // English first
// Its file's name gives its code. It has the last word over one of ours, and over an earlier file.
void languages_add_owners(Languages *languages, TextFile file, Problems *problems);
void languages_free(Languages *languages);

// By its code or its name. "pt-BR" and "pt_BR.UTF-8" find "pt_BR", or else "pt". NULL if none.
Language *languages_find(const Languages *languages, const char *wanted);
const Phrasebook *language_phrasebook(Language *language);
