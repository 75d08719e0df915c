#include "app/pacer.h"
#include "platform/display/modes.h"
#include "platform/terminal/terminal.h"
#include "support/testing.h"

static int best_of(const Mode *modes, int count, DisplayChoice choice)
{
    int order[16];
    modes_rank(modes, count, &choice, order);
    return order[0];
}

TEST(a_4k_television_gets_1080p60_unless_the_ini_says_otherwise)
{
    static const Mode modes[] = {
        {3840, 2160, 30000, .preferred = true},  {3840, 2160, 60000, .preferred = false},
        {1920, 1080, 60000, .interlaced = true}, {1920, 1080, 50000, .preferred = false},
        {1600, 1200, 60000, .preferred = false}, {1920, 1080, 59940, .preferred = false},
        {1920, 1080, 60000, .preferred = false}, {1280, 720, 60000, .preferred = false},
    };
    assert_int_equal(best_of(modes, COUNT(modes), (DisplayChoice){0}), 6);
    assert_int_equal(
        best_of(modes, COUNT(modes), (DisplayChoice){.width = 1920, .height = 1080, .rate = 50}),
        3);
    assert_int_equal(best_of(modes, COUNT(modes), (DisplayChoice){.width = 999, .height = 999}), 6);
    assert_int_equal(best_of(modes + 4, 1, (DisplayChoice){0}), 0);
}

TEST(a_monitor_gets_its_own_size_and_shape_at_60_hz)
{
    static const Mode modes[] = {
        {1024, 768, 75000, .preferred = true},
        {1600, 1200, 60000, .preferred = false},
        {1024, 600, 60000, .preferred = false},
        {1024, 768, 60004, .preferred = false},
    };
    assert_int_equal(best_of(modes, COUNT(modes), (DisplayChoice){0}), 3);
}

TEST(the_screens_shape_counts_for_more_than_its_size)
{
    static const Mode modes[] = {{1280, 720, 75000, .preferred = true},
                                 {800, 600, 60317, .preferred = false},
                                 {1920, 1080, 60000, .preferred = false}};
    assert_int_equal(best_of(modes, COUNT(modes), (DisplayChoice){0}), 2);
    char text[30];
    modes_describe(modes, (int[]){2, 2, 0, 1}, 4, text, sizeof text);
    assert_string_equal(text, "1920x1080@60 1280x720@75 ");
}

TEST(the_kernels_command_line_comes_just_below_the_ini)
{
    static const Mode modes[] = {{1024, 768, 60004, .preferred = false},
                                 {720, 576, 50000, true, .from_command_line = true}};
    assert_int_equal(best_of(modes, COUNT(modes), (DisplayChoice){0}), 1);
    assert_int_equal(best_of(modes, COUNT(modes), (DisplayChoice){.width = 1024, .height = 768}),
                     0);
}

TEST(composite_gets_its_preferred_mode)
{
    static const Mode pi5[] = {{704, 216, 60054, .television = true},
                               {704, 432, 59940, true, true, .television = true},
                               {720, 240, 60054, .television = true}};
    static const Mode pal[] = {{720, 480, 59940, true, .television = true},
                               {720, 576, 50000, true, true, .television = true}};
    assert_int_equal(best_of(pi5, COUNT(pi5), (DisplayChoice){0}), 1);
    assert_int_equal(best_of(pal, COUNT(pal), (DisplayChoice){0}), 1);
}

TEST(a_tubes_pixels_are_not_square_and_a_panels_are)
{
    static const int sizes[][3] = {{720, 480, 888},  {720, 576, 1066},  {704, 432, 818},
                                   {1920, 240, 166}, {2560, 224, 116},  {640, 240, 500},
                                   {1440, 480, 444}, {320, 240, 1000},  {480, 272, 1000},
                                   {800, 480, 1000}, {1920, 480, 1000}, {720, 720, 1000}};
    for (int i = 0; i < COUNT(sizes); i++)
        assert_int_equal(mode_pixel_width(&(Mode){.width = sizes[i][0], .height = sizes[i][1]}),
                         sizes[i][2]);
}

// Ten minutes of 480p on a card that latches a flip 45 lines before the time that it gives.
static int count_misses(bool knows)
{
    const Nanoseconds period = SECOND * 1001 / 60000, lead = period * 45 / 525;
    Pacer pacer = pacer_start(SECOND);
    pacer.latch_lead = knows ? lead : 0;
    int misses = 0, frames = 0;
    for (Nanoseconds now = SECOND; now < 601 * SECOND; now = later(now, pacer_wake_time(&pacer))) {
        pacer_take_ticks(&pacer, now);
        Nanoseconds cost = 2 * MILLISECOND + (++frames % 100 == 0) * MILLISECOND / 2;
        now += cost;
        pacer_note_frame(&pacer, cost);
        if (pacer.locked && now > pacer.due - period - lead) {
            misses++;
            pacer_note_miss(&pacer);
        }
        pacer_follow(&pacer, period, now - now % period);
    }
    return misses;
}

TEST(the_pacer_aims_at_the_start_of_the_blank)
{
    assert_true(count_misses(false) > 30);
    assert_int_equal(count_misses(true), 0);
}

// Runs for 100 seconds of a screen, with frames that cost 3 ms.
static int count_ticks(Nanoseconds period, Nanoseconds *lead)
{
    Pacer pacer = pacer_start(SECOND);
    int ticks = 0;
    for (Nanoseconds now = SECOND; now < 101 * SECOND; now = later(now, pacer_wake_time(&pacer))) {
        ticks += pacer_take_ticks(&pacer, now);
        *lead = period ? period - now % period : 0;
        now += 3 * MILLISECOND;
        pacer_note_frame(&pacer, 3 * MILLISECOND);
        pacer_follow(&pacer, period, period ? now - now % period : 0);
    }
    return ticks;
}

TEST(the_game_keeps_its_speed_at_any_refresh_rate)
{
    static const Nanoseconds periods[] = {0, SECOND / 50, SECOND / 75, SECOND / 144, SECOND / 30};
    Nanoseconds lead;
    for (int i = 0; i < COUNT(periods); i++)
        assert_between(count_ticks(periods[i], &lead), 5999, 6001);
}

TEST(near_60_hz_it_ticks_once_a_refresh_just_before_the_blank)
{
    Nanoseconds lead = 0;
    assert_between(count_ticks(SECOND * 1001 / 60000, &lead), 5993, 5996);
    assert_between(lead, 3 * MILLISECOND, 5 * MILLISECOND);
}

TEST(a_long_stall_is_not_made_up_for)
{
    Pacer pacer = pacer_start(0);
    assert_int_equal(pacer_take_ticks(&pacer, SECOND / 10), 7);
    assert_int_equal(pacer_take_ticks(&pacer, 10 * SECOND), 1);
}

TEST(colours_find_the_nearest_of_256)
{
    assert_int_equal(colour_to_256(RGB(0xff0000)), 196);
    assert_int_equal(colour_to_256(RGB(0x5f87af)), 67);
    assert_int_equal(colour_to_256(RGB(0x121212)), 233);
    assert_int_equal(colour_to_256(BLACK), 16);
}
