#include "audio/waves.h"

#include "audio/songbook.h"
#include "base/maths.h"

enum { HIGHEST_HARMONIC_HZ = 20000 };

#define ONE ((int64_t)1 << 30)
#define PI 3373259426 // times ONE
#define STEP_FOR_HZ(hz) (((uint64_t)(hz) << 32) / SAMPLE_RATE)

// By Taylor's series, since sine() is too coarse to listen to.
static int fine_sine(int index)
{
    int within_half = index % (WAVE_SIZE / 2);
    int64_t angle = 2 * PI * min(within_half, WAVE_SIZE / 2 - within_half) / WAVE_SIZE;
    int64_t sum = 0, term = angle;
    for (int power = 1; power <= 9; power += 2) {
        sum += term;
        term = -term * angle / ONE * angle / ONE / ((power + 1) * (power + 2));
    }
    int size = (int)((sum * WAVE_PEAK + ONE / 2) / ONE);
    return index % WAVE_SIZE < WAVE_SIZE / 2 ? size : -size;
}

void waves_build(Waves *waves)
{
    const int64_t saw_scale = 2 * ONE * ONE / PI, triangle_scale = 2 * saw_scale * saw_scale / ONE;
    for (int i = 0; i <= WAVE_SIZE; i++)
        waves->sine[i] = (int16_t)fine_sine(i);
    for (int i = 0; i <= WAVE_SIZE; i++) {
        int saw = 0, triangle = 0, harmonic = 1;
        for (int brightness = 0; brightness < WAVE_BRIGHTNESSES; brightness++) {
            for (; harmonic <= 1 << brightness; harmonic++) {
                int partial = waves->sine[i * harmonic % WAVE_SIZE];
                saw += partial / harmonic;
                if (harmonic % 2 == 1)
                    triangle += (harmonic % 4 == 1 ? partial : -partial) / (harmonic * harmonic);
            }
            waves->saw[brightness][i] = (int16_t)(saw * saw_scale / ONE);
            waves->triangle[brightness][i] = (int16_t)(triangle * triangle_scale / ONE);
        }
    }
}

uint32_t phase_step(int pitch)
{
    // 65536 * 2^(N/12)
    static const int ratios[] = {65536, 69433,  73562,  77936,  82570,  87480, 92682,
                                 98193, 104032, 110218, 116772, 123715, 131072};
    int below_a9 = PITCH_A4 + 5 * OCTAVE - clamp(pitch, LOWEST_PITCH, HIGHEST_PITCH);
    int octaves = (below_a9 + OCTAVE - 1) / OCTAVE, cents = octaves * OCTAVE - below_a9;
    const int *ratio = &ratios[cents / SEMITONE];
    int fine = ratio[0] + (ratio[1] - ratio[0]) * (cents % SEMITONE) / SEMITONE;
    return (uint32_t)(STEP_FOR_HZ(440 << 5) * (uint64_t)fine >> (16 + octaves));
}

int wave_brightness(uint32_t step, int most_harmonics)
{
    int brightness = WAVE_BRIGHTNESSES - 1;
    while (brightness > 0 && (1 << brightness > most_harmonics ||
                              step > STEP_FOR_HZ(HIGHEST_HARMONIC_HZ) >> brightness))
        brightness--;
    return brightness;
}
