#include "audio/listening.h"

// From one sample to the next, two overlapping D2 sines move by up to 157 each, an attack by 171
// and a cut by 68. A click moves by thousands.
enum { SMOOTH = 2 * 157 + 171 + 68 };

static const char hum[] = "version 1\nstep 1000\ninstrument i sine volume=100 release=2\n"
                          "[hum]\ni: D2\n";
static const char rising[] = "version 1\nstep 300\nplay a b\ninstrument i sine volume=100\n"
                             "[a]\ni: A3 A4\n[b]\ni: A5\n";
static const char droning[] = "version 1\nstep 1000\nplay a\ninstrument i sine volume=100\n"
                              "[a]\ni: D2:9\n";

static int hertz_after(Studio *studio, int milliseconds)
{
    studio_record(studio, milliseconds);
    return (clip_millihertz(studio_record(studio, 100)) + 500) / 1000;
}

TEST(a_tune_plays_its_parts_in_order_and_loops)
{
    Studio studio = studio_open(FULL_VOLUME);
    mixer_set_tune(studio.mixer, studio_read(&studio, rising)->tunes);
    for (int note = 0; note < 7; note++)
        assert_int_equal(hertz_after(&studio, 200), 220 << note % 3);
    studio_close(&studio);
}

TEST(haste_quickens_a_tune_and_keeps_its_pitch)
{
    Studio studio = studio_open(FULL_VOLUME);
    mixer_set_haste(studio.mixer, 50);
    mixer_set_tune(studio.mixer, studio_read(&studio, rising)->tunes);
    for (int note = 0; note < 7; note++)
        assert_int_equal(hertz_after(&studio, 100), 220 << note % 3);
    studio_close(&studio);
}

TEST(a_tune_carries_on_after_a_pause_but_not_after_another_tune)
{
    Studio studio = studio_open(FULL_VOLUME);
    const Tune *tune = studio_read(&studio, rising)->tunes;
    mixer_set_tune(studio.mixer, tune);
    studio_record(&studio, 300);
    mixer_set_tune(studio.mixer, NULL);
    assert_int_equal(clip_peak(clip_between(studio_record(&studio, 1250), 70, 1250)), 0);
    assert_true(mixer_is_idle(studio.mixer));
    mixer_set_tune(studio.mixer, tune);
    assert_false(mixer_is_idle(studio.mixer));
    assert_int_equal(hertz_after(&studio, 50), 440);

    mixer_set_tune(studio.mixer, studio_read(&studio, droning)->tunes);
    assert_int_equal(hertz_after(&studio, 100), 73);
    mixer_set_tune(studio.mixer, tune);
    assert_int_equal(hertz_after(&studio, 100), 220);
    studio_close(&studio);
}

TEST(no_start_stop_or_change_clicks)
{
    Studio studio = studio_open(FULL_VOLUME);
    const Tune *tunes[] = {studio_read(&studio, droning)->tunes, NULL,
                           studio_read(&studio, droning)->tunes};
    const Passage *sound = &studio_read(&studio, hum)->passages[0];
    studio_record(&studio, 1);
    for (int i = 0; i < 12; i++) {
        mixer_set_tune(studio.mixer, tunes[i * i / 3 % 3]);
        studio_record(&studio, 30 + 11 * i);
    }
    mixer_set_tune(studio.mixer, NULL);
    studio_record(&studio, 100);
    for (int i = 0; i < 20; i++) {
        mixer_play(studio.mixer, sound);
        studio_record(&studio, 3 + i);
    }
    for (int i = 0; i < 8; i++) {
        mixer_set_volumes(studio.mixer, (Volumes){i % 4 == 0 ? 0 : 100, 100, i % 4 == 2 ? 0 : 100});
        studio_record(&studio, 75);
    }
    studio_record(&studio, 500);
    assert_true(clip_peak(studio_everything(&studio)) > 16000);
    assert_between(clip_largest_step(studio_everything(&studio)), 1, SMOOTH);
    assert_true(mixer_is_idle(studio.mixer));
    studio_close(&studio);
}

TEST(a_stolen_voice_fades_and_the_new_note_is_heard)
{
    const char *text = "version 1\nstep 20\ninstrument i sine volume=5 release=5000\n"
                       "instrument high sine volume=100\n[late]\nhigh: A5:10\n[crowd]\ni: C0 *64\n";
    Studio studio = studio_open(FULL_VOLUME);
    const Songbook *book = studio_read(&studio, text);
    mixer_play(studio.mixer, songbook_find(book, "crowd"));
    assert_between(clip_largest_step(studio_record(&studio, 1300)), 1, 40);
    mixer_play(studio.mixer, songbook_find(book, "late"));
    assert_int_equal(hertz_after(&studio, 20), 880);
    studio_close(&studio);
}

TEST(a_pile_of_loud_notes_is_turned_down_and_not_clipped)
{
    Studio studio = studio_open(FULL_VOLUME);
    const Songbook *book = studio_read(&studio, "version 1\ninstrument i sine volume=100\n"
                                                "[pile]\ni: A4+A4+A4+A4+A4+A4:10 .:2 A4:6\n");
    mixer_play(studio.mixer, &book->passages[0]);
    Clip clip = studio_record(&studio, 900);
    assert_between(clip_peak(clip), MIXER_CEILING - 500, MIXER_CEILING);
    Clip steady = clip_between(clip, 100, 400);
    assert_between(100 * clip_loudness(steady) / clip_peak(steady), 69, 72); // still a sine
    assert_between(clip_peak(clip_between(clip, 870, 900)), 16000, WAVE_PEAK);
    studio_close(&studio);
}

static int peak_with(Volumes volumes, bool music)
{
    Studio studio = studio_open(FULL_VOLUME);
    mixer_set_volumes(studio.mixer, volumes);
    if (music)
        mixer_set_tune(studio.mixer, studio_read(&studio, droning)->tunes);
    else
        mixer_play(studio.mixer, &studio_read(&studio, hum)->passages[0]);
    int peak = clip_peak(studio_record(&studio, 100));
    assert_int_equal(mixer_is_idle(studio.mixer), peak == 0);
    studio_close(&studio);
    return (100 * peak + WAVE_PEAK / 2) / WAVE_PEAK;
}

TEST(each_volume_governs_its_own_share)
{
    static const struct {
        Volumes volumes;
        int music, effects;
    } cases[] = {{{100, 100, 100}, 100, 100}, {{50, 100, 100}, 25, 25}, {{100, 50, 0}, 25, 0},
                 {{100, 0, 50}, 0, 25},       {{50, 100, 50}, 25, 6},   {{0, 100, 100}, 0, 0}};
    for (int i = 0; i < COUNT(cases); i++) {
        assert_int_equal(peak_with(cases[i].volumes, true), cases[i].music);
        assert_int_equal(peak_with(cases[i].volumes, false), cases[i].effects);
    }
}
