// Earned items, the clock's two modes, and the ladder.
#include "fixture.h"

TEST(items_are_earned_by_quads_spins_and_combos_and_grow_dearer)
{
    Streak streak = {0};
    assert_int_equal(streak_award(&streak, 3, SPIN_NONE, false).charge, 0);
    assert_int_equal(streak_award(&streak, 1, SPIN_NONE, false).charge, 2);
    assert_int_equal(streak_award(&(Streak){0}, 1, SPIN_FULL, false).charge, 4);
    assert_int_equal(streak_award(&(Streak){0}, QUAD, SPIN_NONE, false).charge,
                     rules_item_price(&plain_rules, 1));
    assert_int_equal(rules_item_price(&plain_rules, 10), 16);

    Table *table = table_open(&blocks_game, "marathon", 1);
    const Side *side = ((Blocks *)table->state)->sides;
    while (!(table->cues & CUE(CUE_EARN))) {
        assert_false(kind_is_item(side->dealer.next[1]));
        table_bot_tick(table);
    }
    assert_true(kind_is_item(side->dealer.next[1]));
    table_close(table);
}

TEST(a_sprint_scores_its_time_and_nothing_unless_it_is_finished)
{
    Table *table = table_open(&blocks_game, "sprint", 1);
    GameStatus status = table_bot_play(table, 20000);
    assert_int_equal(status.seats[0].state, SEAT_WON);
    assert_between(status.lines, SPRINT_LINES, SPRINT_LINES + 3);
    assert_int_equal(status.seats[0].score, (table->ticks - READY_TICKS) * 100 / TICKS_PER_SECOND);
    table_start(table);
    table_hold(table, 0, 20000);
    assert_int_equal(table_status(table).seats[0].state, SEAT_OVER);
    assert_int_equal(table_status(table).seats[0].score, 0);
    table_close(table);
}

TEST(ultra_lasts_two_minutes)
{
    Table *table = table_open(&blocks_game, "ultra", 1);
    assert_string_equal(table_bot_play(table, 20000).verdict, "TIME UP!");
    assert_int_equal(table->ticks, READY_TICKS + 120 * TICKS_PER_SECOND);
    table_close(table);
}

static void bury(Table *table, int seat)
{
    Blocks *blocks = table->state;
    while (blocks->phase != MATCH_PLAYING)
        table_tick(table, 0, 0);
    well_raise(&blocks->sides[seat].well, WELL_SHOWN, 0);
    blocks->sides[seat].phase = SIDE_WAITING;
    table_hold(table, 0, RESULT_TICKS + 20);
}

TEST(the_ladder_has_five_rivals_a_continue_and_an_ending)
{
    Table *table = table_open(&blocks_game, "ladder", 1);
    for (int rung = 0; rung < RIVALS; rung++) {
        table->view.in_characters = rung % 2;
        assert_contains(frame_as_text(table_draw(table)), blocks_rivals[rung].name);
        bury(table, 0);
        assert_true(table_has_ended(table) && table_status(table).seats[0].open);
        blocks_join(table->state, 0);
        assert_int_equal(table_status(table).stage, rung + 1);
        assert_int_equal(table_status(table).seats[0].score, 0);
        bury(table, 1);
        assert_int_equal(table_status(table).seats[0].score, RIVAL_POINTS * (rung + 1));
    }
    table_hold(table, 0, ENDING_TICKS);
    assert_string_equal(table_status(table).verdict, "CHAMPION!");
    assert_false(table_status(table).seats[0].open);
    table_close(table);
}

TEST(the_text_look_has_bracket_blocks)
{
    Table *table = table_open(&blocks_game, "marathon", 1);
    table->view.in_characters = true;
    assert_contains(frame_as_text(table_draw(table)), "[][]");
    assert_contains(frame_as_text(table_draw(table)), "| . . . . . . . . . .|");
    table_close(table);
}
