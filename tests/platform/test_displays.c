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
        {3840, 2160, 30000, false, true},  {3840, 2160, 60000, false, false},
        {1920, 1080, 60000, true, false},  {1920, 1080, 50000, false, false},
        {1600, 1200, 60000, false, false}, {1920, 1080, 59940, false, false},
        {1920, 1080, 60000, false, false}, {1280, 720, 60000, false, false},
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
        {1024, 768, 75000, false, true},
        {1600, 1200, 60000, false, false},
        {1024, 600, 60000, false, false},
        {1024, 768, 60004, false, false},
    };
    assert_int_equal(best_of(modes, COUNT(modes), (DisplayChoice){0}), 3);
    assert_int_equal(mode_pixel_aspect(&(Mode){.width = 720, .height = 480}), 88);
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
