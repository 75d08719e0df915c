#include "fixture.h"

static Side *side_of(const Table *table, int seat)
{
    return &((Blocks *)table->state)->sides[seat];
}

static void wait_for_phase(Table *table, MatchPhase phase)
{
    while (((const Blocks *)table->state)->phase != phase)
        table_tick(table, 0, 0);
}

static void lose_round(Table *table, int seat)
{
    wait_for_phase(table, MATCH_PLAYING);
    while (side_of(table, seat)->phase != SIDE_BURIED) {
        Buttons drop = table->ticks % 2 ? BUTTON_UP : 0;
        table_tick(table, seat == 0 ? drop : 0, seat == 1 ? drop : 0);
    }
}

TEST(a_match_is_the_best_of_three)
{
    for (int swapped = 0; swapped < 2; swapped++) {
        Table *table = table_open(&blocks_game, "versus", 1);
        table->setup.swapped = swapped;
        table_start(table);
        lose_round(table, 1);
        uint32_t score = table_status(table).seats[1].score;
        lose_round(table, 0);
        assert_false(table_has_ended(table));
        assert_int_equal(table_status(table).seats[1].score, score);
        lose_round(table, 0);

        GameStatus status = table_status(table);
        assert_int_equal(status.winner, 2);
        assert_int_equal(status.seats[0].state, SEAT_OVER);
        assert_int_equal(status.seats[1].state, SEAT_WON);
        assert_string_equal(status.verdict, swapped ? "1P WINS!" : "2P WINS!");
        table_close(table);
    }
}

TEST(two_idle_players_draw)
{
    Table *table = table_open(&blocks_game, "versus", 1);
    wait_for_phase(table, MATCH_OVER);
    assert_true(table_has_ended(table));
    assert_string_equal(table_status(table).verdict, "A DRAW");
    table_close(table);
}

TEST(both_sides_get_the_same_pieces_and_each_round_new_ones)
{
    Table *table = table_open(&blocks_game, "versus", 5);
    Dealer first = side_of(table, 0)->dealer, left = first, right = side_of(table, 1)->dealer;
    for (int i = 0; i < 200; i++)
        assert_int_equal(dealer_deal(&left), dealer_deal(&right));
    lose_round(table, 0);
    wait_for_phase(table, MATCH_READY);
    assert_memory_not_equal(first.next, side_of(table, 0)->dealer.next, sizeof first.next);
    table_close(table);
}

TEST(each_side_starts_at_its_own_level)
{
    Table *table = table_open(&blocks_game, "cpu", 1);
    table->setup.options[OPTION_LEVEL] = 3;
    table->setup.options[OPTION_RIVAL_LEVEL] = 12;
    table_start(table);
    assert_int_equal(side_level(side_of(table, 0)), 3);
    assert_int_equal(side_level(side_of(table, 1)), 12);
    assert_true(table_status(table).seats[1].computer);
    table_close(table);
}

TEST(a_clear_reaches_the_rival_only_with_garbage_on)
{
    for (int on = 0; on < 2; on++) {
        Table *table = table_open(&blocks_game, "versus", 1);
        table->setup.options[OPTION_GARBAGE] = on;
        table_start(table);
        side_of(table, 0)->well = well_from("#......... ####..#### ####..#### ");
        side_of(table, 0)->dealer.next[0] = PIECE_O;
        wait_for_phase(table, MATCH_PLAYING);
        table_hold(table, BUTTON_UP, 5);
        assert_int_equal(table_status(table).lines, 2);
        assert_int_equal(side_of(table, 1)->garbage.count, on);
        table_close(table);
    }
}

TEST(the_tide_comes_to_both_sides_of_a_long_round)
{
    static const char *const modes[] = {"marathon", "versus"};
    for (int match = 0; match < 2; match++) {
        Table *table = table_open(&blocks_game, modes[match], 1);
        wait_for_phase(table, MATCH_PLAYING);
        ((Blocks *)table->state)->phase_ticks = TIDE_TICKS - 2;
        table_hold(table, 0, 2 + WAVES_OF_A_SIZE * WAVE_TICKS / 2);
        for (int seat = 0; seat < PLAYERS; seat++)
            assert_int_equal(side_of(table, seat)->garbage.count, 3 * match);
        table_close(table);
    }
}

TEST(the_figures_and_item_marks_are_real_text)
{
    Table *table = table_open(&blocks_game, "marathon", 1);
    Side *side = side_of(table, 0);
    side->score = 4321;
    side->lines = 27;
    side->dealer.next[0] = ITEM_WEIGHT;
    const char *text = frame_as_text(table_draw(table));
    assert_contains(text, "00004321");
    assert_contains(text, "LEVEL 3");
    assert_contains(text, "LINES   27");
    assert_contains(text, "16T");
    assert_contains(text, "PRESS START");
    table_close(table);
}

TEST(a_high_stack_and_queued_garbage_show_without_colour)
{
    Table *table = table_open(&blocks_game, "versus", 1);
    wait_for_phase(table, MATCH_PLAYING);
    assert_null(strstr(frame_as_text(table_draw(table)), "DANGER"));
    well_raise(&side_of(table, 1)->well, DANGER_HEIGHT - 1, 0);
    garbage_queue(&side_of(table, 1)->garbage, 1, 0);
    table_tick(table, 0, 0);
    assert_true(table->cues & CUE(CUE_DANGER));
    assert_contains(frame_as_text(table_draw(table)), "DANGER");
    assert_contains(frame_as_text(table_draw(table)), "▲");
    table_close(table);
}

TEST(every_cue_has_a_name)
{
    for (int cue = 0; cue < CUE_COUNT; cue++)
        assert_non_null(blocks_game.cue_names[cue]);
}
