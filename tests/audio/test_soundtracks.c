// The sounds and tunes that are built in.
#include "audio/listening.h"
#include "audio/soundtrack.h"
#include "base/text.h"
#include "shell/shell.h"
#include "support/catalogue.h"

static Problems problems;

// Index -1 is the shell.
static Soundtrack load(Studio *studio, int game)
{
    char folder[100] = "src/shell";
    if (game >= 0)
        snprintf(folder, sizeof folder, "src/games/%s", built_in_games[game]->id);
    problems.count = 0;
    Soundtrack soundtrack = soundtrack_load(
        folder, game < 0 ? shell_cue_names : built_in_games[game]->cue_names,
        game < 0 ? shell_tune_names : built_in_games[game]->tune_names, &studio->arena, &problems);
    problems_print(&problems, stderr);
    assert_int_equal(problems.count, 0);
    return soundtrack;
}

TEST(a_cue_without_a_sound_is_a_problem_and_so_is_the_reverse)
{
    Arena arena = {0};
    problems.count = 0;
    soundtrack_load("src/shell", (const char *const[]){"move", "moo", NULL}, shell_tune_names,
                    &arena, &problems);
    assert_contains(problems.lines[0], "src/shell/sounds.txt: the cue 'moo' has no sound");
    assert_contains(problems.lines[1], "there is no cue for [select]");
    problems.count = 0;
    assert_null(
        soundtrack_load("src/none", shell_cue_names, shell_tune_names, &arena, &problems).tunes[0]);
    assert_contains(problems.lines[1], "src/none/tune.txt: there is no such file");
    arena_free(&arena);
}

TEST(every_cue_is_audible_and_starts_and_ends_gently)
{
    for (int game = -1; game < built_in_game_count; game++) {
        Studio studio = studio_open(FULL_VOLUME);
        Soundtrack soundtrack = load(&studio, game);
        assert_non_null(soundtrack.cues[0]);
        for (int cue = 0; cue < MAX_CUES && soundtrack.cues[cue]; cue++) {
            studio.count = 0;
            mixer_play(studio.mixer, soundtrack.cues[cue]);
            studio_record(&studio, soundtrack.cues[cue]->length);
            while (!mixer_is_idle(studio.mixer))
                studio_record(&studio, 50);
            Clip clip = studio_everything(&studio);
            assert_between(clip_peak(clip), 1500, MIXER_CEILING);
            assert_between(clip.count, 1, 5 * SAMPLE_RATE);
            while (*clip.samples == 0)
                clip.samples++, clip.count--;
            while (clip.samples[clip.count - 1] == 0)
                clip.count--;
            assert_between(clip.samples[0], -200, 200);
            assert_between(clip.samples[clip.count - 1], -200, 200);
        }
        studio_close(&studio);
    }
}

TEST(every_tune_has_several_voices_and_is_as_loud_as_the_rest)
{
    for (int game = -1; game < built_in_game_count; game++) {
        Studio studio = studio_open(FULL_VOLUME);
        Soundtrack soundtrack = load(&studio, game);
        assert_between(tune_length(soundtrack.tunes[0]), 30000, 180000);
        for (const Tune **tune = soundtrack.tunes; *tune; tune++) {
            const Passage *last = (*tune)->order[(*tune)->order_count - 1];
            unsigned heard = 0;
            for (int i = 0; i < last->note_count; i++)
                heard |= 1U << last->notes[i].instrument;
            assert_between(__builtin_popcount(heard), 3, MAX_INSTRUMENTS);
            mixer_drop_sounds(studio.mixer);
            mixer_play(studio.mixer, last);
            studio.count = 0;
            assert_between(clip_loudness(studio_record(&studio, 1500)), 3000, 8000);
        }
        studio_close(&studio);
    }
}

TEST(every_cue_on_every_tick_never_clips)
{
    for (int game = 0; game < built_in_game_count; game++) {
        Studio studio = studio_open(FULL_VOLUME);
        Soundtrack soundtrack = load(&studio, game);
        mixer_set_tune(studio.mixer, soundtrack.tunes[0]);
        for (int tick = 0; tick < 20; tick++) {
            for (int cue = 0; cue < MAX_CUES && soundtrack.cues[cue]; cue++)
                mixer_play(studio.mixer, soundtrack.cues[cue]);
            studio_record(&studio, 17);
        }
        assert_between(clip_peak(studio_everything(&studio)), 5000, MIXER_CEILING);
        studio_close(&studio);
    }
}

TEST(the_test_tone_is_one_steady_second_of_440_hz)
{
    Studio studio = studio_open(FULL_VOLUME);
    mixer_play(studio.mixer, load(&studio, -1).cues[SOUND_TEST_TONE]);
    Clip clip = studio_record(&studio, 1100);
    assert_between(clip_millihertz(clip), 439950, 440050);
    for (int time = 10; time < 1000; time += 10)
        assert_between(clip_peak(clip_between(clip, time, time + 10)), 16300, WAVE_PEAK);
    assert_int_equal(clip_peak(clip_between(clip, 1006, 1100)), 0);
    studio_close(&studio);
}
