#include "base/text.h"
#include "helpers.h"

// Two people, in a hall with this middle row.
static Table *open_duel(const char *row)
{
    char text[256] = "";
    text_append(text, sizeof text,
                "version 1\napples 2\n[map]\n##################\n#................#\n%s\n"
                "#................#\n##################\n",
                row);
    Table *table = table_open(&snake_game, "duel", 1);
    table->setup.players = 2;
    use_level(table, text);
    wait_for(table, PHASE_MOVING);
    game_on(table)->field.apple = 1; // out of reach
    snake_on(table, 0)->growth = snake_on(table, 1)->growth = 0;
    return table;
}

TEST(a_head_on_crash_is_a_draw_across_an_odd_or_an_even_gap)
{
    static const char *const rows[] = {"#.....>...<......#", "#.....>....<.....#"};
    for (int i = 0; i < COUNT(rows); i++) {
        Table *table = open_duel(rows[i]);
        assert_int_equal(step(table, 0, 9), CUE(CUE_CRASH) | CUE(CUE_DRAW));
        assert_int_equal(game_on(table)->seats[0].wins + game_on(table)->seats[1].wins, 0);
        wait_for(table, PHASE_READY);
        assert_int_equal(table_status(table).stage, 2);
        table_close(table);
    }
}

TEST(a_match_of_nothing_but_draws_comes_to_an_end)
{
    Table *table = open_duel("#.....>....<.....#");
    table_hold(table, 0, 3000);
    GameStatus status = table_status(table);
    assert_true(game_has_ended(&status));
    assert_int_equal(status.stage, 8);
    assert_int_equal(status.winner, 0);
    assert_string_equal(status.verdict, "A DRAW");
    table_close(table);
}

TEST(the_survivor_wins_the_round_and_three_rounds_the_match)
{
    Table *table = open_duel("#.....>....<.....#");
    for (int round = 1; round <= 3; round++) {
        assert_false(table_has_ended(table));
        wait_for(table, PHASE_MOVING);
        step(table, BUTTON_UP, 2);
        assert_int_equal(game_on(table)->seats[1].wins, round);
    }
    GameStatus status = table_status(table);
    assert_int_equal(status.winner, 2);
    assert_int_equal(status.seats[0].state, SEAT_OVER);
    assert_int_equal(status.seats[1].state, SEAT_WON);
    assert_string_equal(status.verdict, "2P WINS!");
    table_close(table);
}

TEST(the_first_to_eat_enough_wins_the_round)
{
    Table *table = open_duel("#....>......<....#");
    for (int i = 0; i < 2; i++) {
        put_apple_ahead(table, 1);
        step(table, 0, 1);
    }
    assert_int_equal(game_on(table)->seats[1].wins, 1);
    assert_int_equal(table_status(table).seats[1].score, 1020);
    table_close(table);
}

TEST(a_rivals_tail_may_be_followed_unless_it_stops_to_eat)
{
    Table *table = open_duel("#....>....>......#");
    step(table, 0, 2);
    assert_int_equal(game_on(table)->phase, PHASE_MOVING);
    put_apple_ahead(table, 1);
    step(table, 0, 1);
    assert_true(snake_on(table, 0)->crashed);
    assert_int_equal(game_on(table)->round_winner, 1);
    table_close(table);
}

TEST(a_player_on_the_right_starts_on_the_right)
{
    Table *table = table_open(&snake_game, "duel", 1);
    int right = head_tile(snake_on(table, 1));
    assert_true(tile_col(right) > tile_col(head_tile(snake_on(table, 0))));
    table->setup.swapped = true;
    table_start(table);
    assert_int_equal(head_tile(snake_on(table, 0)), right);
    assert_contains(frame_as_text(table_draw(table)), "1P: PRESS START");
    table_close(table);
}

TEST(a_person_takes_over_from_the_computer_and_the_match_starts_again)
{
    Table *table = table_open(&snake_game, "duel", 1);
    while (game_on(table)->seats[1].wins == 0)
        table_tick(table, 0, 0);
    wait_for(table, PHASE_READY);
    SeatStatus seat = table_status(table).seats[1];
    assert_true(seat.computer && seat.open && seat.score > 0);

    snake_join(table->state, 1);
    seat = table_status(table).seats[1];
    assert_false(seat.computer || seat.open || seat.score > 0);
    assert_int_equal(table_status(table).stage, 1);
    assert_int_equal(game_on(table)->seats[1].wins, 0);
    table_tick(table, 0, BUTTON_UP);
    wait_for(table, PHASE_MOVING);
    step(table, 0, 1);
    assert_int_equal(heading_of(snake_on(table, 1)), NORTH);
    table_close(table);
}

TEST(the_bot_does_not_follow_a_tail_that_may_stop_to_eat)
{
    Table *table = open_duel("#....>....>......#");
    put_apple_ahead(table, 1);
    for (uint32_t seed = 0; seed < 20; seed++)
        assert_true(
            snake_think(&(Brain){.random = random_seeded(seed, 0)}, game_on(table), 0, HARD) &
            (BUTTON_UP | BUTTON_DOWN));
    table_close(table);
}
