#include "base/utf8.h"
#include "support/fuzzing.h"
#include "ui/language/percent_fields.h"
#include "ui/language/phrasebook.h"

FUZZ_TEXT("tests/samples/2/languages/pl.po", 3000)
{
    Phrasebook book = phrasebook_read(file, false, problems);
    for (int i = 0; i < book.count; i++) {
        const char *english = book.phrases[i].english;
        const char *translation = phrasebook_find(&book, english, (unsigned)i * 7);
        require(utf8_is_valid(translation) && strlen(translation) <= LONGEST_PHRASE);
        require(percent_fields_match(english, translation));
    }
    phrasebook_free(&book);
}
