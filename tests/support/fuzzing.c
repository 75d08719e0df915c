#include "support/fuzzing.h"

#include <glob.h>
#include <stdlib.h>

#include "base/encoding.h"
#include "base/random.h"
#include "base/text.h"
#include "base/utf8.h"
#include "engine/match.h"
#include "support/catalogue.h"
#include "support/scratch.h"

enum { ROOM = 1 << 16, PLAY_TICKS = 240 };

void fuzz_require(bool holds, const char *condition)
{
    if (holds)
        return;
    fprintf(stderr, "not so: %s\n", condition);
    abort();
}

void fuzz_as_text(const uint8_t *bytes, size_t size, void (*read)(TextFile, Problems *))
{
    static Problems problems;
    char *text = encoding_normalise(bytes, size, &(bool){false}), printable[PROBLEM_SIZE];
    problems.count = 0;
    read((TextFile){"file", text}, &problems);
    for (int i = 0; i < min(problems.count, PROBLEMS_KEPT); i++) {
        utf8_copy_printable(printable, sizeof printable, problems.lines[i]);
        require(text_starts_with(printable, "file:") && strcmp(printable, problems.lines[i]) == 0);
    }
    free(text);
}

static void damage(Random *random, char *text, int *size)
{
    static const char *const oddities[] = {"\n",          " ",    "0",  "9", "-1",
                                           "99999999999", "[",    "]",  "=", "\t",
                                           "\033[",       "\xff", "街", ":", ";"};
    int at = random_below(random, *size + 1);
    int from = random_below(random, *size + 1);
    int length = random_below(random, min(60, *size - max(at, from)) + 1);
    const char *oddity = oddities[random_below(random, COUNT(oddities))];
    int kind = random_below(random, 4), added = (int)strlen(oddity);
    if (kind == 0) {
        memmove(text + at, text + at + length, (size_t)(*size - at - length));
        *size -= length;
    } else if (kind == 1) {
        memmove(text + at, text + from, (size_t)length);
    } else if (kind == 2 && length > 0) {
        text[at] = text[from];
    } else if (*size + added < ROOM) {
        memmove(text + at + added, text + at, (size_t)(*size - at));
        for (int i = 0; i < added; i++)
            text[at + i] = oddity[i];
        *size += added;
    }
}

void fuzz_samples(const char *pattern, int rounds)
{
    static char text[ROOM];
    glob_t samples = {0};
    assert_int_equal(glob(pattern, 0, NULL, &samples), 0);
    Random random = random_seeded(1, 0);
    for (int round = 0; round < rounds; round++) {
        FILE *sample = fopen(samples.gl_pathv[(size_t)round % samples.gl_pathc], "r");
        int size = (int)fread(text, 1, sizeof text - 1, sample);
        fclose(sample);
        for (int i = 0; i < round % 7; i++)
            damage(&random, text, &size);
        LLVMFuzzerTestOneInput((const uint8_t *)text, (size_t)size);
    }
    globfree(&samples);
}

void fuzz_play(const Game *game, TextFile level, Problems *problems)
{
    static Frame frame;
    Loader loader = {.problems = problems, .own_levels = {&level, 1}};
    const void *content = game->load(&loader);
    Match match = {0};
    for (int mode = 0; mode < game->mode_count; mode++) {
        if (!game_offers(game, content, mode))
            continue;
        match_start(&match, game, game_standard_setup(game, content, mode, 1));
        for (int tick = 0; tick < PLAY_TICKS; tick++)
            match_tick_by_bots(&match);
        frame_clear(&frame);
        game->draw(match.state, &(GameView){.banner = usual_banner_font()}, &frame);
    }
    match_free(&match);
    arena_free(&loader.arena);
}
