// Each theme's mechanic, the chain, and what makes a duel end.
#include "helpers.h"
#include "support/scratch.h"

// A maze whose middle row is given.
static Table *open_row(const char *keys, const char *row)
{
    Table *table = table_open(&snake_game, "maze", 1);
    use_level(
        table,
        FORMAT(
            "version "
            "2\n%s\n[map]\n####################\n#..................#\n#..................#\n%s\n"
            "#..................#\n#..................#\n####################\n",
            keys, row));
    wait_for(table, PHASE_MOVING);
    game_on(table)->field.apple = head_tile(snake_on(table, 0)) + tile_at(-4, 2);
    return table;
}

static int ticks_for(const char *row, int steps)
{
    Table *table = open_row("", row);
    int before = table->ticks;
    step(table, 0, steps);
    int ticks = table->ticks - before;
    table_close(table);
    return ticks;
}

TEST(sand_is_slow_and_ice_is_fast)
{
    int plain = ticks_for("#....>.............#", 9);
    assert_between(ticks_for("#....>:::::::::....#", 9) * 100 / plain, 170, 190);
    assert_between(ticks_for("#....>_________....#", 9) * 100 / plain, 70, 80);
}

TEST(a_turn_waits_for_the_end_of_the_ice)
{
    Table *table = open_row("", "#....>.___.........#");
    step(table, 0, 2);
    step(table, BUTTON_UP, 1);
    step(table, BUTTON_DOWN, 2);
    assert_int_equal(heading_of(snake_on(table, 0)), EAST);
    step(table, 0, 1);
    assert_int_equal(heading_of(snake_on(table, 0)), SOUTH);
    table_close(table);
}

static bool gets_across(const char *row, int steps_before)
{
    Table *table = open_row("", row);
    game_on(table)->field.steps += steps_before;
    step(table, 0, 11);
    bool alive = game_on(table)->phase == PHASE_MOVING;
    table_close(table);
    return alive;
}

TEST(a_switch_swaps_the_gates)
{
    assert_false(gets_across("#....>..=..o.......#", 0));
    assert_true(gets_across("#....>..+.o.=......#", 0));
    assert_false(gets_across("#....>..o..+.......#", 0));
    assert_true(gets_across("#....>..o.o.+......#", 0));
}

TEST(the_two_vents_fire_in_turn)
{
    int burnt = 0;
    for (int steps = 0; steps < VENT_PERIOD; steps++) {
        bool first = gets_across("#....>...1.........#", steps),
             second = gets_across("#....>...2.........#", steps);
        assert_true(first || second);
        burnt += !first;
    }
    assert_between(burnt, VENT_STEPS - 1, VENT_STEPS);
}

TEST(a_hedgehog_is_a_crash_but_turns_back_at_a_body)
{
    assert_false(gets_across("#....>..-----......#", 0));
    Table *table = open_row("", "#....>..........---#");
    Field *field = &game_on(table)->field;
    int first = field->hedgehogs[0].tile;
    field->taken[first + 2] = true;
    for (int i = 0; i < 40; i++) {
        snake_field_age(field);
        assert_between(field->hedgehogs[0].tile, first, first + 1);
    }
    table_close(table);
}

TEST(a_winged_apple_flees_but_can_be_caught)
{
    Table *table = open_row("fleeing on", "#....>.............#");
    Field *field = &game_on(table)->field;
    int first = field->apple = head_tile(snake_on(table, 0)) + 6;
    step(table, 0, 4);
    assert_int_not_equal(field->apple, first);
    assert_true(table_bot_play(table, 1500).seats[0].score > 0);
    table_close(table);
}

TEST(a_chain_multiplies_apples_up_to_eight_and_drains_away)
{
    Table *table = open_classic();
    uint32_t expected = 0;
    for (uint32_t apple = 1; apple <= 10; apple++) {
        put_apple_ahead(table, 0);
        step(table, 0, 1);
        expected += APPLE_POINTS * (apple < LONGEST_CHAIN ? apple : LONGEST_CHAIN);
        assert_int_equal(table_status(table).seats[0].score, expected);
    }
    game_on(table)->chain_left = 2;
    assert_true(step(table, 0, 1) & CUE(CUE_CHAIN_LOST));
    assert_int_equal(game_on(table)->chain, 1);
    table_close(table);
}

TEST(classic_counts_down_and_leaves_five_seconds_to_the_first_wall)
{
    Table *table = table_open(&snake_game, "classic", 1);
    for (int i = 0; i < BOARD_COUNT * DIFFICULTY_COUNT; i++) {
        table->setup.options[OPTION_BOARD] = i % BOARD_COUNT;
        table->setup.difficulty = (Difficulty)(i / BOARD_COUNT);
        table_start(table);
        table_hold(table, 0, READY_TICKS + 5 * TICKS_PER_SECOND);
        assert_false(table_has_ended(table));
    }
    table_close(table);
}

TEST(hurrying_in_a_duel_is_paid_for_in_length)
{
    Table *table = table_open(&snake_game, "duel", 1);
    table->setup.players = PLAYERS;
    table_start(table);
    wait_for(table, PHASE_MOVING);
    game_on(table)->field.apple = CORNER;
    const Snake *hasty = snake_on(table, 0), *calm = snake_on(table, 1);
    step(table, BUTTON_A, 12);
    assert_true(hasty->head > calm->head + 3);
    assert_int_equal(hasty->length + hasty->growth, calm->length + calm->growth - 4);
    table_close(table);
}

TEST(the_sample_with_every_feature_can_be_won)
{
    Table *table = table_open(&snake_game, "maze", 1);
    use_level(table, scratch_read(source_path("tests/samples/2/snake/features.txt")));
    assert_int_equal(game_on(table)->field.level->track_count, 2);
    assert_int_equal(table_bot_play(table, 20000).seats[0].state, SEAT_WON);
    table_close(table);
}

TEST(the_text_look_is_all_characters)
{
    Table *table = open_classic();
    table->view.in_characters = true;
    assert_contains(frame_as_text(table_draw(table)), "================");
    assert_contains(frame_as_text(table_draw(table)), "Ss:>");
    table_close(table);
}
