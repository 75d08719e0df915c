// How a piece answers the stick, and the faults that games of this kind tend to have.
#include "fixture.h"

static int column(const Rig *rig)
{
    return piece_bounds(rig->side.flight.piece).x;
}

static Rig rig_on_floor(Kind kind)
{
    Rig rig = rig_with(plain_rules, 1, "", kind);
    hold_until(&rig, BUTTON_DOWN, CUE_TOUCH);
    return rig;
}

TEST(auto_shift_waits_and_repeats_as_set)
{
    static const int settings[][2] = {{9, 2}, {16, 6}, {2, 1}};
    for (int i = 0; i < COUNT(settings); i++) {
        Rules rules = plain_rules;
        rules.shift_delay = settings[i][0];
        rules.shift_repeat = settings[i][1];
        Rig rig = rig_with(rules, 1, "", PIECE_O);
        assert_int_equal(hold_until(&rig, BUTTON_LEFT, CUE_SHIFT), 1);
        assert_int_equal(hold_until(&rig, BUTTON_LEFT, CUE_SHIFT), rules.shift_delay);
        assert_int_equal(hold_until(&rig, BUTTON_LEFT, CUE_SHIFT), rules.shift_repeat);
        assert_int_equal(column(&rig), 1);
    }
}

TEST(a_repeat_of_zero_goes_straight_to_the_wall)
{
    Rig rig = rig_with((Rules){.shift_delay = 5}, 1, "", PIECE_O);
    hold_for(&rig, BUTTON_RIGHT, 6);
    assert_int_equal(column(&rig), 8);
}

TEST(auto_shift_outlives_a_tap_the_other_way)
{
    Rig rig = rig_with(plain_rules, 1, "", PIECE_O);
    hold_for(&rig, BUTTON_LEFT, 2);
    hold_for(&rig, BUTTON_LEFT | BUTTON_RIGHT, 2);
    assert_int_equal(column(&rig), 4);
    hold_for(&rig, BUTTON_LEFT, 20);
    assert_int_equal(column(&rig), 0);
}

TEST(a_tap_shorter_than_a_tick_counts)
{
    Rig rig = rig_with(plain_rules, 1, "", PIECE_O);
    int y = rig.side.flight.piece.y;
    side_tick(&rig.side, (Pad){.pressed = BUTTON_LEFT, .released = BUTTON_LEFT});
    side_tick(&rig.side, (Pad){.pressed = BUTTON_DOWN, .released = BUTTON_DOWN});
    assert_int_equal(column(&rig), 3);
    assert_int_equal(rig.side.flight.piece.y, y - 1);
    assert_true(side_tick(&rig.side, (Pad){.pressed = BUTTON_UP, .released = BUTTON_UP}) &
                CUE(CUE_LOCK));
}

TEST(presses_between_pieces_are_kept)
{
    Rig rig = rig_with(plain_rules, 1, "", PIECE_O);
    hold_until(&rig, BUTTON_UP, CUE_LOCK);
    tap(&rig, BUTTON_A | BUTTON_LEFT);
    tap(&rig, BUTTON_A | BUTTON_LEFT);
    wait_for_entry(&rig, PIECE_T);
    assert_int_equal(rig.side.flight.piece.turn, 2);
    assert_int_equal(column(&rig), 1);
}

TEST(a_resting_piece_locks_after_the_delay_of_its_difficulty)
{
    static const int delays[] = {[EASY] = 60, [NORMAL] = 30, [HARD] = 24};
    for (Difficulty difficulty = EASY; difficulty < DIFFICULTY_COUNT; difficulty++) {
        Rig rig = rig_with((Rules){.difficulty = difficulty, .modern = true}, 1, "", PIECE_T);
        hold_until(&rig, BUTTON_DOWN, CUE_TOUCH);
        assert_int_equal(1 + hold_until(&rig, 0, CUE_LOCK), delays[difficulty]);
    }
}

TEST(sliding_buys_time_fifteen_times_and_no_more)
{
    Rig rig = rig_on_floor(PIECE_O);
    int slides = 0;
    for (; !heard(&rig, CUE_LOCK); slides++) {
        tap(&rig, slides % 2 ? BUTTON_LEFT : BUTTON_RIGHT);
        hold_for(&rig, 0, 18);
    }
    assert_int_equal(slides, MAX_LOCK_RESETS + 1);
}

TEST(no_pattern_of_turns_stalls_a_piece)
{
    for (Kind kind = PIECE_I; kind <= PIECE_L; kind++) {
        for (unsigned pattern = 0; pattern < 16; pattern++) {
            Rig rig = rig_on_floor(kind);
            for (int turns = 0; !heard(&rig, CUE_LOCK); turns++) {
                assert_true(turns < 200);
                tap(&rig, pattern >> turns % 4 & 1 ? BUTTON_A : BUTTON_B);
            }
        }
    }
}

TEST(turning_at_the_entry_never_ends_the_game)
{
    for (Kind kind = PIECE_I; kind <= PIECE_L; kind++) {
        for (int height = 0; height <= WELL_DEPTH; height++) {
            Rig rig = rig_with(plain_rules, 1, "", kind);
            well_raise(&rig.side.well, height, 0);
            rig.side.flight.piece = piece_at_entry(kind);
            for (int i = 0; i < 2 * TURNS; i++)
                tap(&rig, i < TURNS ? BUTTON_A : BUTTON_B);
            assert_int_equal(rig.side.phase, SIDE_STEERING);
            assert_true(heard(&rig, CUE_TURN));
        }
    }
}

TEST(a_turn_and_a_drop_in_one_tick_leave_nothing_floating)
{
    for (Kind kind = PIECE_I; kind <= PIECE_L; kind++) {
        Rig rig = rig_with(plain_rules, 1, "", kind);
        side_tick(&rig.side, (Pad){.pressed = BUTTON_A | BUTTON_UP});
        assert_int_equal(rig.side.report.piece.turn, 1);
        assert_int_equal(piece_bounds(rig.side.report.piece).y, 0);
    }
}

// Either switch may close first and open last.
static void check_diagonal(Buttons upright, Buttons sideways)
{
    for (int order = 0; order < 4; order++) {
        for (int lag = 0; lag <= DROP_GUARD_TICKS; lag++) {
            Rig rig = rig_with(plain_rules, 1, "", PIECE_O);
            int y = rig.side.flight.piece.y;
            hold_for(&rig, order & 1 ? upright : sideways, lag);
            hold_for(&rig, upright | sideways, 20);
            hold_for(&rig, order & 2 ? upright : sideways, 2 * lag);
            hold_for(&rig, 0, 10);
            assert_int_equal(rig.side.flight.piece.y, y);
            assert_int_equal(column(&rig), sideways == BUTTON_LEFT ? 0 : 8);
        }
    }
}

TEST(a_diagonal_shifts_and_never_drops)
{
    for (int corner = 0; corner < 4; corner++)
        check_diagonal(corner & 1 ? BUTTON_UP : BUTTON_DOWN,
                       corner & 2 ? BUTTON_LEFT : BUTTON_RIGHT);
}

TEST(a_stick_rolled_to_straight_up_and_kept_there_drops)
{
    Rig rig = rig_with(plain_rules, 1, "", PIECE_O);
    hold_for(&rig, BUTTON_LEFT | BUTTON_UP, 5);
    assert_int_equal(hold_until(&rig, BUTTON_UP, CUE_HARD_DROP), ROLL_GUARD_TICKS);
}

TEST(a_held_drop_does_not_reach_the_next_piece)
{
    static const Buttons drops[] = {BUTTON_UP, BUTTON_DOWN};
    for (int i = 0; i < COUNT(drops); i++) {
        Rig rig = rig_with(plain_rules, 1, "", PIECE_O);
        hold_until(&rig, drops[i], CUE_LOCK);
        hold_for(&rig, drops[i], 50);
        assert_int_equal(piece_bounds(rig.side.flight.piece).y, WELL_DEPTH - 1);
    }
}

TEST(two_buttons_together_hold_and_apart_they_turn)
{
    for (int lag = 0; lag <= CHORD_TICKS + 1; lag++) {
        Rig rig = rig_with(plain_rules, 1, "", PIECE_T);
        hold_for(&rig, lag % 2 ? BUTTON_A : BUTTON_B, lag);
        tap(&rig, BUTTON_A | BUTTON_B);
        assert_int_equal(rig.side.held, lag <= CHORD_TICKS ? PIECE_T : NOTHING);
        assert_int_equal(rig.side.flight.piece.turn, 0);
    }
}

TEST(hold_works_once_for_each_piece)
{
    Rig rig = rig_with(plain_rules, 1, "", PIECE_T);
    Kind next = rig.side.dealer.next[0];
    tap(&rig, BUTTON_C);
    tap(&rig, BUTTON_C);
    assert_int_equal(rig.side.flight.piece.kind, next);
    hold_until(&rig, BUTTON_UP, CUE_LOCK);
    wait_for_entry(&rig, PIECE_I);
    tap(&rig, BUTTON_C);
    assert_int_equal(rig.side.flight.piece.kind, PIECE_T);
    assert_int_equal(rig.side.held, PIECE_I);
}

TEST(classic_rules_have_no_hold_or_hard_drop)
{
    Rig rig = rig_with((Rules){.difficulty = NORMAL}, 1, "", PIECE_T);
    tap(&rig, BUTTON_C);
    tap(&rig, BUTTON_A | BUTTON_B);
    tap(&rig, BUTTON_UP);
    assert_int_equal(rig.cues, 0);
    hold_until(&rig, BUTTON_DOWN, CUE_TOUCH);
    assert_int_equal(hold_until(&rig, BUTTON_DOWN, CUE_LOCK), 5);
}

TEST(a_piece_that_locks_above_the_rim_ends_the_game)
{
    Rig rig = rig_with(plain_rules, 1, "", PIECE_O);
    well_raise(&rig.side.well, WELL_DEPTH, 0);
    rig.side.flight.piece = piece_at_entry(PIECE_O);
    steer_to(&rig, 8);
    hold_until(&rig, BUTTON_UP, CUE_LOCK);
    assert_true(heard(&rig, CUE_TOP_OUT));
}
