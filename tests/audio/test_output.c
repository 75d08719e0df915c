// The linker sends some of ALSA's calls here (see mk/audio.mk), so that the card can misbehave.
#include <alsa/asoundlib.h>

#include "audio/listening.h"
#include "base/text.h"
#include "platform/audio/output.h"

enum { KEPT_FRAMES = SAMPLE_RATE };

static struct {
    int open_error, write_error; // a write fails once
    bool stalled;
    int most_frames; // in one write
    int opens, count;
    unsigned buffer_ms;
    Nanoseconds slept;
    int16_t heard[KEPT_FRAMES];
} card;

int real_open(snd_pcm_t **, const char *, snd_pcm_stream_t, int) __asm__("__real_snd_pcm_open");
int fake_open(snd_pcm_t **pcm, const char *name, snd_pcm_stream_t stream,
              int mode) __asm__("__wrap_snd_pcm_open");
long fake_write(snd_pcm_t *pcm, const void *frames,
                unsigned long count) __asm__("__wrap_snd_pcm_writei");
int real_set(snd_pcm_t *, snd_pcm_format_t, snd_pcm_access_t, unsigned, unsigned, int,
             unsigned) __asm__("__real_snd_pcm_set_params");
int fake_set(snd_pcm_t *pcm, snd_pcm_format_t format, snd_pcm_access_t access, unsigned channels,
             unsigned rate, int resample, unsigned latency) __asm__("__wrap_snd_pcm_set_params");
int fake_wait(snd_pcm_t *pcm, int timeout) __asm__("__wrap_snd_pcm_wait");
int fake_sleep(const struct timespec *time, void *left) __asm__("__wrap_nanosleep");

int fake_open(snd_pcm_t **pcm, const char *name, snd_pcm_stream_t stream, int mode)
{
    (void)name;
    card.opens++;
    return card.open_error ? card.open_error : real_open(pcm, "null", stream, mode);
}

long fake_write(snd_pcm_t *pcm, const void *frames, unsigned long count)
{
    (void)pcm;
    int error = card.stalled ? -EAGAIN : card.write_error;
    card.write_error = 0;
    int taken = error ? 0 : min((int)count, card.most_frames);
    for (int i = 0; i < taken && card.count < KEPT_FRAMES; i++)
        card.heard[card.count++] = ((const int16_t *)frames)[2 * i];
    return error ? error : taken;
}

int fake_set(snd_pcm_t *pcm, snd_pcm_format_t format, snd_pcm_access_t access, unsigned channels,
             unsigned rate, int resample, unsigned latency)
{
    card.buffer_ms = latency / 1000;
    return real_set(pcm, format, access, channels, rate, resample, latency);
}

int fake_wait(snd_pcm_t *pcm, int timeout)
{
    (void)pcm, (void)timeout;
    return !card.stalled;
}

int fake_sleep(const struct timespec *time, void *left)
{
    (void)left;
    card.slept += time->tv_nsec;
    return 0;
}

static Studio studio;
static Output output;
static const Songbook *hum;

static void begin(const char *device)
{
    memset(&card, 0, sizeof card);
    card.most_frames = PCM_CHUNK_FRAMES;
    studio = studio_open(FULL_VOLUME);
    hum = studio_read(&studio, "version 1\nstep 900\nplay a\ninstrument i sine volume=100\n"
                               "[a]\ni: D2\n");
    output = (Output){.mixer = studio.mixer};
    text_copy(output.choice.device, sizeof output.choice.device, device);
    mixer_set_tune(studio.mixer, hum->tunes);
}

static void end(void)
{
    output_close(&output);
    studio_close(&studio);
}

static Clip serve(int milliseconds)
{
    card.count = 0;
    for (int time = 0; time < milliseconds; time += PCM_CHUNK_MS)
        output_serve(&output);
    return (Clip){card.heard, card.count};
}

static void choose(const char *device)
{
    OutputChoice choice = {0};
    text_copy(choice.device, sizeof choice.device, device);
    output_choose(&output, &choice);
}

TEST(a_full_card_and_short_writes_lose_nothing)
{
    begin("card");
    card.most_frames = 100;
    card.write_error = -EAGAIN;
    Clip clip = serve(100);
    assert_int_equal(clip.count, 100 * BLOCK_FRAMES);
    assert_between(clip_largest_step(clip), 100, 300);
    end();
}

TEST(sound_fades_back_in_after_an_underrun)
{
    begin("card");
    serve(50);
    card.write_error = -EPIPE;
    Clip clip = serve(50);
    assert_int_equal(clip.samples[0], 0);
    assert_between(clip_largest_step(clip), 100, 300);
    assert_int_equal(clip.count, 50 * BLOCK_FRAMES);
    assert_int_equal(card.opens, 1);
    end();
}

TEST(sound_returns_with_a_card_that_vanished)
{
    begin("card");
    serve(50);
    card.write_error = card.open_error = -ENODEV;
    assert_int_equal(serve(50).count, 0);
    assert_null(output.pcm);
    card.open_error = 0;
    choose("card");
    assert_true(clip_peak(serve(100)) > 16000);
    end();
}

TEST(a_card_that_takes_nothing_is_given_up)
{
    begin("card");
    serve(10);
    card.stalled = true;
    serve(PCM_CHUNK_MS);
    assert_null(output.pcm);
    end();
}

TEST(a_refusing_screen_is_tried_ever_less_often_and_cues_do_not_pile_up)
{
    begin("card");
    card.open_error = -524;
    for (int attempt = 0; attempt < 6; attempt++) {
        output.retry_at = 0;
        mixer_play(studio.mixer, &hum->passages[0]);
        Nanoseconds next = output_serve(&output);
        assert_true(next == output.retry_at && next > 0);
        assert_int_equal(output.retry_gap, SECOND << min(attempt, 3));
    }
    serve(100);
    assert_int_equal(card.opens, 6);
    mixer_set_tune(studio.mixer, NULL);
    assert_true(output_serve(&output) == NEVER);
    end();
}

TEST(a_rescan_leaves_a_good_device_alone_and_a_change_fades_it_out)
{
    begin("card");
    serve(50);
    choose("card");
    serve(50);
    assert_int_equal(card.opens, 1);
    choose("other");
    assert_int_equal(card.heard[card.count - 1], 0);
    assert_between(clip_largest_step((Clip){card.heard, card.count}), 100, 300);
    serve(10);
    assert_string_equal(pcm_name(output.pcm), "other");
    choose("off");
    assert_true(output_serve(&output) == NEVER);
    assert_int_equal(card.opens, 2);
    end();
}

TEST(a_long_silence_lets_the_device_go_until_the_next_sound)
{
    begin("card");
    serve(10);
    mixer_set_tune(studio.mixer, NULL);
    serve(19000);
    assert_non_null(output.pcm);
    assert_true(card.slept > 0); // this card is never full
    serve(2000);
    assert_true(output_serve(&output) == NEVER);
    mixer_play(studio.mixer, &hum->passages[0]);
    assert_true(clip_peak(serve(50)) > 16000);
    end();
}

static void underrun(int times, int gap_ms)
{
    while (times-- > 0) {
        card.write_error = -EPIPE;
        serve(gap_ms);
    }
}

TEST(the_jack_has_a_longer_buffer_and_any_grows_after_repeated_underruns)
{
    begin("plughw:CARD=Headphones");
    serve(10);
    assert_int_equal(card.buffer_ms, 60);
    choose("card");
    underrun(3, 31000);
    assert_int_equal(card.buffer_ms, 30);
    underrun(3, 50);
    assert_int_equal(card.buffer_ms, 60);
    underrun(30, 50);
    assert_int_equal(card.buffer_ms, 240);
    end();
}

TEST(only_hdmi_sound_is_reopened_after_a_mode_set_or_a_waking)
{
    static const char *const devices[] = {"plughw:CARD=Device", "sysdefault:CARD=vc4hdmi0"};
    for (int hdmi = 0; hdmi < COUNT(devices); hdmi++) {
        begin(devices[hdmi]);
        serve(10);
        OutputChoice choice = output.choice;
        choice.pictures++;
        output_choose(&output, &choice);
        output_choose(&output, &choice);
        assert_true(clip_peak(serve(50)) > 16000);
        assert_int_equal(card.opens, 1 + hdmi);
        end();
    }
}
