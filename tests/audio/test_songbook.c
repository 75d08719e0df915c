#include "audio/listening.h"
#include "base/assets.h"
#include "base/random.h"
#include "base/text.h"

#define OPENING "version 1\ninstrument a sine\ninstrument b noise pitch=C2\n"

static Problems problems;

static const char *first_problem(const char *text)
{
    Arena arena = {0};
    problems.count = 0;
    assert_null(songbook_read((TextFile){"f", text}, &arena, &problems));
    arena_free(&arena);
    assert_true(problems.count > 0);
    return problems.lines[0];
}

TEST(notes_are_laid_out_in_time)
{
    Studio studio = {0};
    const Songbook *book = studio_read(&studio, OPENING "step 10\n[one]\nb: .:3 o *2\n"
                                                        "a: C4:2 Db4>C#5 | E4+G4:1\n"
                                                        "[two]\nstep 20\nwith one *2\na: . A4\n");
    static const Note expected[] = {{0, 20, 6000, 6000, 0, false},  {20, 20, 6100, 7300, 0, false},
                                    {30, 30, 3600, 3600, 1, true},  {40, 10, 6400, 6400, 0, false},
                                    {40, 10, 6700, 6700, 0, false}, {90, 30, 3600, 3600, 1, true}};
    const Passage *one = songbook_find(book, "one"), *two = songbook_find(book, "two");
    assert_int_equal(one->note_count, COUNT(expected));
    for (int i = 0; i < COUNT(expected); i++) {
        Note a = one->notes[i], b = expected[i];
        assert_true(a.start == b.start && a.length == b.length && a.from == b.from &&
                    a.to == b.to && a.instrument == b.instrument && a.soft == b.soft);
    }
    assert_int_equal(one->length, 120);
    assert_int_equal(two->length, 240);
    assert_int_equal(two->note_count, 13);
    assert_int_equal(two->notes[12].start, 210);
    studio_close(&studio);
}

TEST(mistakes_are_named_with_their_lines)
{
    static const char *const cases[][2] = {
        {"", "f:1: the file must begin with 'version 1'"},
        {"version 2\n", "f:1: this Cellcade reads up to version 1"},
        {OPENING "tempo 9\n", "f:4: expected instrument, step"},
        {OPENING "step 0\n", "f:4: a step is a number from 5 to 1000"},
        {OPENING "instrument a saw\n", "f:4: 'a' is defined twice"},
        {OPENING "instrument c kazoo\n", "f:4: the wave is pulse"},
        {OPENING "instrument c saw attack=0\n", "f:4: attack is a number from 2 to 5000"},
        {OPENING "instrument c saw loud=1\n", "f:4: an instrument has no 'loud'"},
        {OPENING "instrument c saw loud\n", "f:4: expected NAME=VALUE"},
        {OPENING "[s]\n", "f:4: [s] is empty"},
        {OPENING "[]\na: x\n", "f:4: a name is one word"},
        {OPENING "[s]\nc: x\n", "f:5: there is no instrument 'c'"},
        {OPENING "[s]\na: H4\n", "f:5: 'H4' is not a note"},
        {OPENING "[s]\na: Cb0\n", "f:5: 'Cb0' is not a note"},
        {OPENING "[s]\na: C4>\n", "f:5: '' is not a note"},
        {OPENING "[s]\na: C4:0\n", "f:5: a length is a number from 1 to 64"},
        {OPENING "[s]\na: x+x+x+x+x+x+x\n", "f:5: a chord has at most 6"},
        {OPENING "[s]\na: x *65\n", "f:5: what follows '*' is a number"},
        {OPENING "[s]\nwith s\n", "f:5: there is no [s] above"},
        {OPENING "[s]\na: x:64 *64\n", "f:5: the passage is longer than 120"},
        {OPENING "step 5\n[s]\na: x+x+x+x+x+x *64\n[t]\nwith s *64\n", "f:8: the file has more"},
        {OPENING "bar 4\n[s]\na: x:4 | x:3 | x:4\n", "f:6: bar 2 has 3 steps, not 4"},
        {OPENING "play s t\n[s]\na: x\n", "f:4: there is no [t] to play"},
        {OPENING "play s\n[s]\na: x x\nb: x\n", "f:7: [s] lasts 100 ms, but its 'b' ends after 50"},
        {OPENING "play t\n[s]\na: x\n[t]\nwith s\nb: x:2\n",
         "f:9: [t] lasts 100 ms, but its 'with'"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        assert_contains(first_problem(cases[i][0]), cases[i][1]);
}

static const char *problem_with_many(const char *opening, const char *before, const char *after)
{
    char text[8000];
    text_copy(text, sizeof text, opening);
    for (int i = 0; i < 200; i++)
        text_append(text, sizeof text, "%s%d%s", before, i, after);
    return first_problem(text);
}

TEST(the_limits_are_enforced)
{
    assert_contains(problem_with_many(OPENING, "instrument i", " saw\n"), "than 32 instruments");
    assert_contains(problem_with_many(OPENING, "[s", "]\na: x\n"), "than 96 passages");
    char text[1000] = OPENING "play";
    for (int i = 0; i <= MAX_ORDER; i++)
        text_append(text, sizeof text, " s");
    text_append(text, sizeof text, "\n[s]\na: x\n");
    assert_contains(first_problem(text), "at most 64 parts");
}

TEST(extreme_instruments_play_and_end)
{
    Studio studio = studio_open(FULL_VOLUME);
    const Songbook *book = studio_read(
        &studio, "version 1\nstep 5\ninstrument a hiss volume=100 punch=48 vibrato=1200 rate=60\n"
                 "instrument b pulse volume=100 duty=5 punch=-48 gate=10 attack=5000 release=2\n"
                 "instrument c pulse volume=100 duty=5 vibrato=1200 release=300\n"
                 "[s]\na: B8+B8+B8+B8+B8+B8 *64\nb: C0>B8 *64\nc: C0+C0+C0+B8>C0 *64\n");
    mixer_play(studio.mixer, &book->passages[0]);
    assert_between(clip_peak(studio_record(&studio, 700)), 20000, MIXER_CEILING);
    assert_true(mixer_is_idle(studio.mixer));
    studio_close(&studio);
}

TEST(a_damaged_file_is_either_refused_or_playable)
{
    static const char marks[] = "0123456789 :|*+>=.[]\nxoABG#b-\xff";
    const TextFile *files[] = {asset_find("src/shell/sounds.txt"),
                               asset_find("src/shell/tune.txt")};
    Random random = random_seeded(1, 0);
    int accepted = 0;
    for (int round = 0; round < 300; round++) {
        char *text = duplicate(files[round % 2]->text);
        int place = random_below(&random, (int)strlen(text));
        text[place] = marks[random_below(&random, COUNT(marks))];
        Arena arena = {0};
        problems.count = 0;
        const Songbook *book = songbook_read((TextFile){"f", text}, &arena, &problems);
        assert_int_equal(!book, problems.count > 0);
        if (book && book->passage_count > 0) {
            Studio studio = studio_open(FULL_VOLUME);
            mixer_set_tune(studio.mixer, book->tune_count ? book->tunes : NULL);
            mixer_play(studio.mixer, &book->passages[round % book->passage_count]);
            assert_true(clip_peak(studio_record(&studio, 20)) <= MIXER_CEILING);
            studio_close(&studio);
            accepted++;
        }
        arena_free(&arena);
        free(text);
    }
    assert_between(accepted, 10, 200);
}
