// The whole way from the shell's cues, through the thread, into ALSA's `file` device.
#include <sys/stat.h>
#include <unistd.h>

#include "app/speaker.h"
#include "audio/listening.h"
#include "base/text.h"
#include "support/catalogue.h"

enum { HEARD_FRAMES = SAMPLE_RATE / 4, FRAME_BYTES = 4, MOST_POLLS = 6000 };

static Problems problems;

static void wait_for_sound(const char *path)
{
    struct stat status;
    for (int i = 0; i < MOST_POLLS; i++) {
        if (stat(path, &status) == 0 && status.st_size >= HEARD_FRAMES * FRAME_BYTES)
            return;
        usleep(10000);
    }
}

static Clip read_sound(int descriptor)
{
    static int16_t frames[HEARD_FRAMES][2], left[HEARD_FRAMES];
    assert_int_equal(read(descriptor, frames, sizeof frames), sizeof frames);
    for (int i = 0; i < HEARD_FRAMES; i++) {
        left[i] = frames[i][0];
        assert_int_equal(frames[i][1], left[i]);
    }
    return (Clip){left, HEARD_FRAMES};
}

static Clip hear(Sounds sounds, SettingId volume, const char *value)
{
    char path[] = "/tmp/cellcade-sound-XXXXXX", device[100] = "";
    int descriptor = mkstemp(path);
    text_append(device, sizeof device, "file:FILE=%s,FORMAT=raw", path);
    Settings settings = settings_new(usual_catalogue());
    setting_change(&settings.items[SET_AUDIO_DEVICE], "none");
    Speaker *speaker = speaker_open(&settings, &problems);
    speaker_resume(speaker);
    assert_int_equal(problems.count, 0);

    setting_change(&settings.items[SET_AUDIO_DEVICE], device);
    setting_change(&settings.items[volume], value);
    speaker_configure(speaker, &settings);
    speaker_rescan(speaker, "HDMI-A-1", 0);
    speaker_play(speaker, sounds);
    wait_for_sound(path);
    speaker_close(speaker);

    settings_free(&settings);
    unlink(path);
    Clip clip = read_sound(descriptor);
    close(descriptor);
    return clip;
}

TEST(the_test_tone_reaches_the_device_at_the_set_volume)
{
    Clip clip =
        hear((Sounds){.shell_cues = CUE(SOUND_TEST_TONE), .tune = TUNE_NONE}, SET_VOLUME, "50");
    assert_between(clip_millihertz(clip), 439500, 440500);
    assert_between(clip_peak(clip), WAVE_PEAK / 4 - 20, WAVE_PEAK / 4);
}

TEST(tunes_and_the_cues_of_games_reach_the_device)
{
    assert_true(clip_peak(hear((Sounds){.tune = TUNE_MENU}, SET_EFFECTS_VOLUME, "0")) > 1000);
    assert_true(clip_peak(hear((Sounds){.game = game_named("dino"), .tune = TUNE_GAME},
                               SET_EFFECTS_VOLUME, "0")) > 1000);
    assert_true(clip_peak(hear((Sounds){.game = game_named("dino"), .game_cues = CUE(0)},
                               SET_MUSIC_VOLUME, "0")) > 1000);
}

TEST(a_missing_device_costs_one_line_and_alsa_says_nothing)
{
    FILE *log = tmpfile();
    int real_stderr = dup(STDERR_FILENO);
    dup2(fileno(log), STDERR_FILENO);
    Settings settings = settings_new(usual_catalogue());
    setting_change(&settings.items[SET_AUDIO_DEVICE], "no_such_card");
    Speaker *speaker = speaker_open(&settings, &problems);
    speaker_resume(speaker);
    struct stat status = {0};
    for (int i = 0; i < MOST_POLLS && (i < 20 || status.st_size == 0); i++) {
        speaker_play(speaker, (Sounds){~(Cues)0, ~(Cues)0,
                                       i % 7 ? built_in_games[i % built_in_game_count] : NULL,
                                       (TuneChoice)(i % 3), .music.haste = i});
        speaker_rescan(speaker, "", 0);
        usleep(10000);
        fstat(fileno(log), &status);
    }
    speaker_close(speaker);
    settings_free(&settings);
    dup2(real_stderr, STDERR_FILENO);
    close(real_stderr);

    char text[1000] = "";
    assert_true(pread(fileno(log), text, sizeof text - 1, 0) > 0);
    fclose(log);
    assert_true(text_starts_with(text, "cellcade: no sound: no_such_card: "));
    assert_ptr_equal(strchr(text, '\n'), text + strlen(text) - 1);
}
