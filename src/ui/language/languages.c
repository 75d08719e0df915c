#include "ui/language/languages.h"

#include <stdlib.h>
#include <string.h>

#include "base/assets.h"
#include "base/text.h"

static void hyphens_to_underscores(char *code)
{
    while ((code = strchr(code, '-')))
        *code = '_';
}

static Language *language_of_file(Languages *languages, const char *path)
{
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    char *code = FORMAT("%.*s", (int)strcspn(name, "."), name);
    hyphens_to_underscores(code);
    Language *language = index_find(languages, code);
    if (!language) {
        language = index_add(languages, code, sizeof *language);
        text_copy(language->name, sizeof language->name, code);
    }
    return language;
}

static void take_name(Language *language, const Phrasebook *book)
{
    if (*book->name)
        text_copy(language->name, sizeof language->name, book->name);
}

static Phrasebook read_built_in(const TextFile *file, bool header_only)
{
    Problems *problems = allocate(1, sizeof *problems); // the tests show that there are none
    Phrasebook book = phrasebook_read(*file, header_only, problems);
    free(problems);
    return book;
}

void languages_add_built_in(Languages *languages)
{
    take_name(language_of_file(languages, "en"), &(Phrasebook){.name = "English"});
    TextFiles files = assets_under("po/");
    for (const TextFile *file = files.files; file < files.files + files.count; file++) {
        Language *language = language_of_file(languages, file->name);
        Phrasebook header = read_built_in(file, true);
        take_name(language, &header);
        phrasebook_free(&header);
        language->unread = file;
    }
}

void languages_add_owners(Languages *languages, TextFile file, Problems *problems)
{
    Language *language = language_of_file(languages, file.name);
    phrasebook_free(&language->owners);
    language->owners = phrasebook_read(file, false, problems);
    take_name(language, &language->owners);
}

void languages_free(Languages *languages)
{
    for (int i = 0; i < languages->count; i++) {
        Language *language = languages->items[i];
        phrasebook_free(&language->ours);
        phrasebook_free(&language->owners);
    }
    index_free(languages);
}

Language *languages_find(const Languages *languages, const char *wanted)
{
    for (int i = 0; i < languages->count; i++)
        if (text_same(((Language *)languages->items[i])->name, wanted))
            return languages->items[i];
    char *code = FORMAT("%.*s", (int)strcspn(wanted, "."), wanted);
    hyphens_to_underscores(code);
    Language *language = index_find(languages, code);
    return language ? language : index_find(languages, text_field(&code, '_'));
}

const Phrasebook *language_phrasebook(Language *language)
{
    if (language->unread)
        language->ours = read_built_in(language->unread, false);
    language->unread = NULL;
    language->owners.fallback = &language->ours;
    language->owners.needs_large_cells |= language->ours.needs_large_cells;
    return &language->owners;
}
