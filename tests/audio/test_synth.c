#include <math.h>

#include "audio/listening.h"
#include "base/text.h"

static Clip play(Studio *studio, const char *instrument, const char *notes, int milliseconds)
{
    char text[400] = "";
    text_append(text, sizeof text, "version 1\nstep 100\ninstrument i %s\n[s]\ni: %s\n", instrument,
                notes);
    *studio = studio_open(FULL_VOLUME);
    mixer_play(studio->mixer, &studio_read(studio, text)->passages[0]);
    return studio_record(studio, milliseconds);
}

// The share of the clip's power that lies at one frequency.
static double share_at(Clip clip, double hertz)
{
    double real = 0, imaginary = 0, power = 0;
    for (int i = 0; i < clip.count; i++) {
        double angle = 2 * M_PI * hertz * i / SAMPLE_RATE, sample = clip.samples[i];
        real += sample * cos(angle);
        imaginary += sample * sin(angle);
        power += sample * sample;
    }
    return 2 * (real * real + imaginary * imaginary) / clip.count / power;
}

TEST(every_pitch_is_within_a_cent_of_equal_temperament)
{
    for (int pitch = LOWEST_PITCH; pitch <= HIGHEST_PITCH; pitch++) {
        double hertz = phase_step(pitch) * (double)SAMPLE_RATE / 0x1p32;
        assert_true(fabs(PITCH_A4 + OCTAVE * log2(hertz / 440) - pitch) < 1);
    }
}

TEST(notes_sound_at_their_written_pitch)
{
    Studio studio;
    Clip clip = play(&studio, "triangle", "A2:5 C#5 Bb5", 1500);
    assert_between(clip_millihertz(clip_between(clip, 50, 500)), 109900, 110100);
    assert_between(clip_millihertz(clip_between(clip, 550, 1000)), 554100, 554600);
    assert_between(clip_millihertz(clip_between(clip, 1050, 1500)), 932000, 932700);
    studio_close(&studio);
}

TEST(a_glide_passes_evenly_through_the_octaves)
{
    Studio studio;
    Clip clip = play(&studio, "sine", "A4>A6:10", 1000);
    assert_between(clip_millihertz(clip_between(clip, 480, 520)), 870000, 890000);
    studio_close(&studio);
}

TEST(punch_and_vibrato_bend_the_pitch)
{
    Studio studio;
    Clip clip = play(&studio, "sine punch=12 pitch=A5", "x:2", 200);
    assert_between(clip_millihertz(clip_between(clip, 1, 6)), 1550000, 1760000);
    assert_between(clip_millihertz(clip_between(clip, 70, 200)), 879000, 881000);
    studio_close(&studio);
    clip = play(&studio, "sine vibrato=100 rate=1", "A5:10", 1000);
    assert_between(clip_millihertz(clip_between(clip, 230, 270)), 929000, 935000);
    assert_between(clip_millihertz(clip_between(clip, 730, 770)), 828000, 834000);
    studio_close(&studio);
}

TEST(the_envelope_rises_decays_holds_and_ends)
{
    Studio studio;
    Clip clip = play(&studio, "sine volume=100 attack=100 decay=100 sustain=25 gate=50 release=100",
                     "A6:8", 801);
    assert_between(clip_peak(clip_between(clip, 49, 51)), 7900, 8300);
    assert_between(clip_peak(clip_between(clip, 99, 103)), 16100, WAVE_PEAK);
    assert_between(clip_peak(clip_between(clip, 201, 400)), 4050, 4100);
    assert_between(clip_peak(clip_between(clip, 451, 453)), 950, 1050);
    assert_int_equal(clip_peak(clip_between(clip, 501, 801)), 0);
    assert_true(mixer_is_idle(studio.mixer));
    studio_close(&studio);
}

TEST(high_notes_have_harmonics_and_nothing_between_them)
{
    static const char *const instruments[] = {"pulse duty=12", "pulse", "saw", "triangle"};
    for (int i = 0; i < COUNT(instruments); i++) {
        Studio studio;
        Clip clip = clip_between(play(&studio, instruments[i], "A6:2", 200), 50, 150);
        double harmonic = 0;
        for (int hertz = 1760; hertz < SAMPLE_RATE / 2; hertz += 1760)
            harmonic += share_at(clip, hertz);
        assert_true(1 - harmonic < 1e-5); // 50 dB down
        assert_true(share_at(clip, 3 * 1760) > 0.01);
        studio_close(&studio);
    }
}

TEST(duty_and_harmonics_shape_a_pulse)
{
    Studio studio;
    Clip clip = clip_between(play(&studio, "pulse duty=25 harmonics=8", "A4:2", 200), 50, 150);
    assert_true(share_at(clip, 2 * 440) > 0.2);
    assert_true(share_at(clip, 4 * 440) < 1e-5);
    assert_true(share_at(clip, 7 * 440) > 0.005);
    assert_true(share_at(clip, 9 * 440) < 1e-5);
    assert_true(share_at(clip, 0) < 1e-5);
    studio_close(&studio);
}

TEST(noise_has_no_pitch_and_is_brighter_on_a_higher_note)
{
    Studio studio;
    Clip clip = play(&studio, "noise", "A3:3 A7", 600);
    Clip low = clip_between(clip, 20, 300), high = clip_between(clip, 330, 600);
    assert_between(clip_loudness(low), 3000, 5000);
    assert_true(share_at(low, 220) < 0.03);
    assert_true(clip_largest_step(high) > 8 * clip_largest_step(low));
    studio_close(&studio);
}
