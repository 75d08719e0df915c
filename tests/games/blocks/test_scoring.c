#include "fixture.h"

static const char four_ready[] = "#......... #####.#### #####.#### #####.#### #####.#### ";

static void drop_upright(Rig *rig)
{
    tap(rig, BUTTON_A);
    hold_until(rig, BUTTON_UP, CUE_LOCK);
}

TEST(each_clear_has_its_points_and_garbage)
{
    static const struct {
        Spin spin;
        int lines, points, attack;
    } table[] = {
        {SPIN_NONE, 0, 0, 0},   {SPIN_NONE, 1, 100, 0},  {SPIN_NONE, 2, 300, 1},
        {SPIN_NONE, 3, 500, 2}, {SPIN_NONE, 4, 800, 4},  {SPIN_MINI, 0, 100, 0},
        {SPIN_MINI, 1, 200, 0}, {SPIN_MINI, 2, 400, 1},  {SPIN_FULL, 0, 400, 0},
        {SPIN_FULL, 1, 800, 2}, {SPIN_FULL, 2, 1200, 4}, {SPIN_FULL, 3, 1600, 6},
    };
    for (int i = 0; i < COUNT(table); i++) {
        Award award = streak_award(&(Streak){0}, table[i].lines, table[i].spin, false);
        assert_int_equal(award.points, table[i].points);
        assert_int_equal(award.attack, table[i].attack);

        bool chains = table[i].lines == QUAD || (table[i].lines > 0 && table[i].spin != SPIN_NONE);
        award = streak_award(&(Streak){.difficult = true}, table[i].lines, table[i].spin, false);
        assert_int_equal(award.points, table[i].points * (2 + chains) / 2);
        assert_int_equal(award.attack, table[i].attack + chains);
    }
}

TEST(a_combo_grows_until_a_piece_clears_nothing)
{
    static const int attacks[] = {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5};
    Streak streak = {0};
    for (int step = 0; step < COUNT(attacks); step++) {
        Award award = streak_award(&streak, 1, SPIN_NONE, false);
        assert_int_equal(award.points, 100 + 50 * step);
        assert_int_equal(award.attack, attacks[step]);
    }
    streak_award(&streak, 0, SPIN_NONE, false);
    assert_int_equal(streak_award(&streak, 1, SPIN_NONE, false).combo, 0);
}

TEST(only_a_plain_clear_breaks_back_to_back)
{
    Streak streak = {0};
    streak_award(&streak, QUAD, SPIN_NONE, false);
    streak_award(&streak, 0, SPIN_NONE, false);
    assert_true(streak_award(&streak, 1, SPIN_MINI, false).back_to_back);
    streak_award(&streak, 3, SPIN_NONE, false);
    assert_false(streak_award(&streak, QUAD, SPIN_NONE, false).back_to_back);
}

TEST(clears_are_worth_their_level_and_drops_their_rows)
{
    Rig rig = rig_with(plain_rules, 3, four_ready, PIECE_I);
    drop_upright(&rig);
    assert_int_equal(rig.side.score, 3 * 800 + 2 * 17);
    assert_well(&rig.side.well, "#......... ");

    rig = rig_with(plain_rules, 1, "", PIECE_O);
    hold_until(&rig, BUTTON_DOWN, CUE_LOCK);
    assert_int_equal(rig.side.score, 19);
}

TEST(a_t_spin_double_can_be_played_by_hand)
{
    Rig rig = rig_with(plain_rules, 1, "####...... ###...#### ####.##### ", PIECE_T);
    tap(&rig, BUTTON_A);
    hold_until(&rig, BUTTON_DOWN, CUE_TOUCH);
    hold_for(&rig, BUTTON_DOWN, 2);
    tap(&rig, BUTTON_A);
    hold_until(&rig, BUTTON_UP, CUE_SPIN);
    assert_int_equal(rig.side.report.award.points, 1200);
    assert_int_equal(rig.side.report.sent, 4);
}

TEST(an_empty_well_earns_a_bonus)
{
    Rig rig = rig_with(plain_rules, 1, "###....### ", PIECE_I);
    hold_until(&rig, BUTTON_UP, CUE_ALL_CLEAR);
    assert_int_equal(rig.side.report.award.points, 2100);
    assert_int_equal(rig.side.report.sent, 6);
}

TEST(the_score_stops_at_its_top)
{
    Rig rig = rig_with(plain_rules, TOP_LEVEL, "###....### ", PIECE_I);
    rig.side.score = TOP_SCORE - 1;
    hold_until(&rig, BUTTON_UP, CUE_LOCK);
    assert_int_equal(rig.side.score, TOP_SCORE);
}

TEST(gravity_follows_the_curve_to_twenty_rows_a_tick)
{
    for (int level = 1; level <= TOP_LEVEL; level++) {
        double seconds = 1;
        for (int i = 1; i < level; i++)
            seconds *= 0.8 - 0.007 * (level - 1);
        int expected = level < 19 ? (int)(ONE_ROW / (60 * seconds)) : TOP_GRAVITY;
        assert_between(rules_gravity(&plain_rules, level), expected - 2, expected + 2);
    }
}

TEST(every_tenth_line_raises_the_level)
{
    Rig rig = rig_with(plain_rules, 5, four_ready, PIECE_I);
    rig.side.lines = 6;
    drop_upright(&rig);
    assert_true(heard(&rig, CUE_LEVEL_UP));
    assert_int_equal(rig.side.gravity, rules_gravity(&plain_rules, 6));
}

TEST(garbage_shows_for_a_second_and_then_rises_with_one_gap)
{
    Rig rig = rig_with(plain_rules, 1, "", PIECE_O);
    side_receive(&rig.side, 3);
    hold_until(&rig, BUTTON_UP, CUE_LOCK);
    assert_false(heard(&rig, CUE_RISE));

    hold_for(&rig, 0, TICKS_PER_SECOND);
    assert_int_equal(well_height(&rig.side.well), 2);
    hold_until(&rig, BUTTON_UP, CUE_RISE);
    assert_int_equal(rig.side.garbage.count, 0);
    for (int y = 0; y < 3; y++) {
        assert_int_equal(rig.side.well.rows[y], rig.side.well.rows[0]);
        assert_int_equal(__builtin_popcount(rig.side.well.rows[y]), WELL_COLS - 1);
    }
    assert_int_equal(rig.side.well.tiles[3][4], PIECE_O);
}

TEST(a_clear_cancels_garbage_and_sends_only_the_rest)
{
    for (int queued = 0; queued <= 6; queued++) {
        Rig rig = rig_with(plain_rules, 1, four_ready, PIECE_I);
        garbage_queue(&rig.side.garbage, queued, 0);
        drop_upright(&rig);
        assert_int_equal(rig.side.garbage.count, max(0, queued - 4));
        assert_int_equal(rig.side.report.sent, max(0, 4 - queued));
        assert_int_equal(heard(&rig, CUE_CANCEL), queued > 0);
        assert_false(heard(&rig, CUE_RISE));
    }
}

TEST(a_flood_rises_eight_rows_at_a_time_until_it_buries)
{
    Rig rig = rig_with(plain_rules, 1, "", PIECE_O);
    garbage_queue(&rig.side.garbage, 100, 0);
    hold_until(&rig, BUTTON_UP, CUE_RISE);
    assert_int_equal(well_height(&rig.side.well), 2 + MAX_RISE);
    assert_int_equal(rig.side.garbage.count, MAX_QUEUED - MAX_RISE);
    assert_true(rig.side.in_danger);
    hold_until(&rig, 0, CUE_TOP_OUT);
}
