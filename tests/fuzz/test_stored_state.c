#include <stdlib.h>

#include "records/merge.h"
#include "records/store.h"
#include "settings/overrides.h"
#include "support/catalogue.h"
#include "support/fuzzing.h"

static char *reprint_scores(const char *body, Problems *problems)
{
    Scores scores = {0};
    Reader reader;
    char *printed = NULL;
    size_t size = 0;
    reader_open(&reader, (TextFile){"file", body}, problems);
    scores_parse(&scores, &reader);
    FILE *stream = memory_stream(&printed, &size);
    scores_print(&scores, stream);
    fclose(stream);
    scores_free(&scores);
    return printed;
}

static void use(StatePart part, const char *body, Problems *problems)
{
    if (part == STATE_SCORES) {
        char *once = reprint_scores(body, problems), *twice = reprint_scores(once, problems);
        require(strcmp(once, twice) == 0);
        free(merge_lines(body, once, twice));
        free(once);
        free(twice);
    } else if (part == STATE_BOOKS) {
        free(merge_books("", body, body));
        free(merge_books(body, "", body));
    } else {
        Settings settings = settings_new(usual_catalogue());
        Reader reader;
        reader_open(&reader, (TextFile){"file", body}, problems);
        overrides_parse(&settings, &reader, true);
        free(overrides_detach(body));
        settings_free(&settings);
    }
}

FUZZ_TEXT("tests/samples/*/[bs]*s.txt", 3000)
{
    for (StatePart part = 0; part < STATE_PARTS; part++) {
        StateText text = state_text_examine(&state_formats[part], file.text);
        use(part, text.body, problems);
        char *sealed = state_text_seal(&state_formats[part], text.body);
        StateText again = state_text_examine(&state_formats[part], sealed);
        require(again.condition == COPY_GOOD && strcmp(again.body, text.body) == 0);
        free(again.body);
        free(sealed);
        free(text.body);
    }
}
