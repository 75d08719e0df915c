// The cabinet's rules round an outside program. Here none really runs.
#include "support/arcade.h"
#include "support/testing.h"

#define assert_screen(name) assert_string_equal(arcade_screen(cabinet), name)
#define assert_shows(text) assert_contains(arcade_text(cabinet), text)
#define BEGIN "coin a a 2 "

static ProgramOrders orders;
static int strikes[PLAYERS][CONTROL_COUNT], warnings;

static void obey(Cabinet *cabinet, const ShellOutput *output)
{
    if (!output->program.game || !orders.game)
        cabinet_tell(cabinet, FACT_PROGRAM, output->program.game ? "running" : "");
    orders = output->program;
    if (orders.leaving)
        cabinet_tell(cabinet, FACT_PROGRAM, "ended");
    warnings += orders.warning > 0;
    for (int i = 0; i < PLAYERS * CONTROL_COUNT; i++)
        strikes[i / CONTROL_COUNT][i % CONTROL_COUNT] +=
            (int)(orders.struck[i / CONTROL_COUNT] >> i % CONTROL_COUNT & 1);
}

static Cabinet *open_with(const char *keys)
{
    arcade_follower = obey;
    orders = (ProgramOrders){0};
    memset(strikes, 0, sizeof strikes);
    warnings = 0;
    return arcade_open(FORMAT("[cabinet]\ncoins_per_credit = 1\ngames = program:p\n"
                              "idle_seconds = 0\n[program p]\ncommand = p\na = Space\n%s",
                              keys));
}

static Account account_of(const Cabinet *cabinet)
{
    return period_read(&cabinet->data.books.current, "program:p");
}

TEST(it_takes_a_credit_and_the_books_count_its_plays_and_time)
{
    Cabinet *cabinet = open_with("");
    arcade_play(cabinet, "a a 10");
    assert_null(orders.game);
    arcade_play(cabinet, "coin a 600 coin");
    assert_screen("program");
    assert_int_equal(cabinet->data.books.credits, 1);
    arcade_play(cabinet, "back 5");
    assert_screen("menu");
    assert_null(orders.game);
    assert_int_equal(account_of(cabinet).plays, 1);
    assert_int_equal(account_of(cabinet).seconds, 10);
    assert_int_equal(cabinet->data.scores.tables.count, 0);
    cabinet_close(cabinet);
}

TEST(one_players_start_and_a_for_two_seconds_leave_it)
{
    Cabinet *cabinet = open_with("kind = screen");
    arcade_play(cabinet, BEGIN "+start 2+a 200 2-a +a 110 -a 2 +a 110");
    assert_screen("program");
    arcade_play(cabinet, "15 60");
    assert_screen("menu");
    assert_int_equal(cabinet->data.books.credits, 0);
    cabinet_close(cabinet);
}

TEST(a_held_control_repeats_unless_its_section_says_not)
{
    Cabinet *cabinet = open_with("repeat = left\nrepeat_rate = 10");
    arcade_play(cabinet, BEGIN "+left 2+h 14");
    assert_int_equal(strikes[0][CONTROL_LEFT], 2);
    arcade_play(cabinet, "60");
    assert_int_equal(strikes[0][CONTROL_LEFT], 12);
    assert_int_equal(strikes[1][CONTROL_H], 1);
    assert_int_equal(strikes[0][CONTROL_A], 0);
    assert_int_equal(orders.held[1], BUTTON_H);
    cabinet_close(cabinet);
}

TEST(a_slow_repeat_is_as_slow_as_it_says)
{
    Cabinet *cabinet = open_with("repeat = left\nrepeat_rate = 1");
    arcade_play(cabinet, BEGIN "+left 200");
    assert_int_equal(strikes[0][CONTROL_LEFT], 5);
    cabinet_close(cabinet);
}

TEST(pause_freezes_a_terminal_program_and_its_clock)
{
    Cabinet *cabinet = open_with("minutes = 1");
    arcade_play(cabinet, BEGIN "start 5000");
    assert_screen("pause");
    assert_true(orders.frozen);
    arcade_play(cabinet, "a 5");
    assert_screen("program");
    assert_false(orders.frozen);
    assert_int_equal(strikes[0][CONTROL_A], 0);
    cabinet_close(cabinet);

    cabinet = open_with("start = Enter");
    arcade_play(cabinet, BEGIN "start 5");
    assert_screen("program");
    arcade_play(cabinet, "+start a -start 5");
    assert_screen("pause");
    cabinet_close(cabinet);
}

TEST(a_credit_buys_minutes_with_a_warning_and_a_coin_buys_more)
{
    Cabinet *cabinet = open_with("minutes = 1");
    arcade_play(cabinet, BEGIN "3100");
    assert_shows("Time left 0:09: insert a coin");
    assert_int_equal(warnings, 3);
    arcade_play(cabinet, "coin");
    assert_shows("Time left 1:09");
    arcade_play(cabinet, "4200");
    assert_screen("continue");
    assert_true(orders.frozen);
    arcade_play(cabinet, "coin 3500");
    assert_screen("program");
    arcade_play(cabinet, "100 620");
    assert_screen("menu");
    assert_int_equal(account_of(cabinet).coins, 3);
    assert_int_equal(cabinet->data.books.credits, 0);
    cabinet_close(cabinet);
}

TEST(a_credit_that_was_already_there_is_not_spent_unasked)
{
    Cabinet *cabinet = open_with("minutes = 1");
    arcade_play(cabinet, "coin " BEGIN "3700");
    assert_screen("continue");
    assert_int_equal(cabinet->data.books.credits, 1);
    arcade_play(cabinet, "start 5");
    assert_screen("program");
    assert_int_equal(cabinet->data.books.credits, 0);
    cabinet_close(cabinet);
}

TEST(a_program_that_is_left_alone_is_warned_and_ended)
{
    Cabinet *cabinet = open_with("[cabinet]\nidle_seconds = 20");
    arcade_play(cabinet, BEGIN "1500");
    assert_shows("Still there?");
    assert_true(warnings > 0);
    arcade_play(cabinet, "320");
    assert_null(orders.game);
    cabinet_close(cabinet);
}

TEST(only_a_program_that_never_ran_gives_its_credit_back)
{
    for (int ticks = 0; ticks <= 600; ticks += 600) {
        Cabinet *cabinet = open_with("");
        arcade_play(cabinet, FORMAT(BEGIN "%d", ticks));
        cabinet_tell(cabinet, FACT_PROGRAM, "failed");
        arcade_play(cabinet, "5");
        assert_screen("gameover");
        assert_int_equal(cabinet->data.books.credits, ticks == 0);
        assert_int_equal(account_of(cabinet).plays, ticks > 0);
        arcade_play(cabinet, "400");
        assert_screen("menu");
        cabinet_close(cabinet);
    }
}
