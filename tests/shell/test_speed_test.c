#include "app/meter.h"
#include "support/arcade.h"
#include "support/testing.h"

#define FIGURES " mean_us=4250 worst_us=19000 latency_us=14100 boot_ms=9300 pixels=2073600"

static int zeroed_at, read_at;

static void follow(Cabinet *cabinet, const ShellOutput *output)
{
    zeroed_at = output->request.kind == REQUEST_ZERO_METER ? (int)cabinet->ticks : zeroed_at;
    read_at = output->request.kind == REQUEST_READ_METER ? (int)cabinet->ticks : read_at;
}

TEST(it_measures_thirty_seconds_and_offers_a_lighter_mode_only_after_misses)
{
    Cabinet *cabinet = arcade_open("");
    arcade_follower = follow;
    cabinet_tell(cabinet, FACT_MODES,
                 "1920x1080@60 1600x900@60 1366x768@50 1280x720@60 640x480@60");
    arcade_play(cabinet, "service");
    arcade_choose(cabinet, "Speed test");
    while (!read_at)
        arcade_play(cabinet, "1");
    assert_int_equal(read_at - zeroed_at, 30 * TICKS_PER_SECOND);

    cabinet_tell(cabinet, FACT_SPEED, "frames=1800 missed=9" FIGURES);
    arcade_play(cabinet, "1");
    assert_contains(arcade_text(cabinet), "4.2 ms");
    assert_contains(arcade_text(cabinet), "9.3 s");
    assert_contains(arcade_text(cabinet), "keeps up");
    cabinet_tell(cabinet, FACT_SPEED, "frames=1800 missed=10" FIGURES);
    arcade_play(cabinet, "1");
    assert_contains(arcade_text(cabinet), "try 1280x720@60");
    assert_int_equal(arcade_play(cabinet, "a"), REQUEST_TRY_MODE);
    arcade_play(cabinet, "right a");
    assert_string_equal(setting_text(&cabinet->data.settings, SET_MODE), "1280x720@60");

    arcade_choose(cabinet, "Speed test");
    arcade_play(cabinet, "3 b");
    assert_contains(arcade_text(cabinet), "Service menu");
    cabinet_close(cabinet);
}

TEST(the_meter_sums_up_cost_misses_and_latency)
{
    Meter meter = {0};
    const Nanoseconds period = 16 * MILLISECOND;
    meter_zero_trial(&meter);
    for (int frame = 1; frame <= 4; frame++) {
        Nanoseconds due = frame * period, woken = due - 4 * MILLISECOND;
        meter_note_sent(&meter, woken, frame * MILLISECOND, due);
        meter_note_shown(&meter, frame == 4 ? due + period : due, period / 2);
    }
    Speed speed = meter_read_trial(&meter, period);
    assert_int_equal(speed.frames, 4);
    assert_int_equal(speed.missed, 1);
    assert_int_equal(speed.mean_us, 2500);
    assert_int_equal(speed.worst_us, 4000);
    assert_int_equal(speed.latency_us, 8000 + (4000 * 3 + 20000) / 4);
}
