#include "canvas/stars.h"

#include <uchar.h>

#include "base/random.h"

enum { TWINKLE_TICKS = 8, DIZZY_STARS = 3 };

void draw_night_sky(Frame *frame, NightSky sky, unsigned clock)
{
    for (int i = 0; i < sky.count && sky.percent > 0; i++) {
        uint32_t luck = random_at(i, 1);
        int row = sky.first_row + (int)(luck % (unsigned)sky.rows);
        int col = (int)(luck / (unsigned)sky.rows % STAGE_COLS);
        int glow = 3 + sine((int)((clock / TWINKLE_TICKS * 16 + luck / 1000) % FULL_TURN)) / 128;
        Colour behind = colour_mix(sky.zenith, sky.horizon, row, sky.horizon_row);
        frame_glyph(frame, COLS(col), ROWS(row), U"··.·+·*"[i % 7],
                    colour_mix(behind, WHITE, sky.percent * glow, 100 * 5), NO_COLOUR);
    }
}

void draw_dizzy_stars(Frame *frame, Point middle, int radius, unsigned clock)
{
    for (int i = 0; i < DIZZY_STARS; i++) {
        int angle = (int)(clock * 4 % FULL_TURN) + i * FULL_TURN / DIZZY_STARS;
        Point star = {middle.x + cosine(angle) * radius / SINE_ONE,
                      middle.y + sine(angle) * radius / SINE_ONE / 4};
        frame_glyph_around(frame, star, sine(angle) > 0 ? U'★' : '*', RGB(0xffe040));
    }
}
