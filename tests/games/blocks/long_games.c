// Whole games, at full speed.
#include "fixture.h"

enum { HOUR = 60 * 60 * TICKS_PER_SECOND };

static void play_marathon(Table *table, int lines)
{
    table_start(table);
    while (table_status(table).lines < lines) {
        table_bot_tick(table);
        assert_true(table->ticks <= 400000 && !table_has_ended(table));
    }
    assert_int_equal(((const Blocks *)table->state)->sides[0].gravity, TOP_GRAVITY);
}

TEST(the_demo_clears_a_thousand_lines_on_twenty_seeds)
{
    Table *table = table_open(&blocks_game, "marathon", 1);
    int slowest = 0;
    for (uint32_t seed = 1; seed <= 20; seed++) {
        table->setup.seed = seed;
        play_marathon(table, 1000);
        slowest = max(slowest, table->ticks);
    }
    print_message("The slowest took %d ticks.\n", slowest);
    table_close(table);
}

TEST(the_demo_reaches_top_gravity_under_hard_classic_rules)
{
    Table *table = table_open(&blocks_game, "marathon", 1);
    table->setup.difficulty = HARD;
    table->setup.options[OPTION_RULES] = RULES_CLASSIC;
    table->setup.options[OPTION_ITEMS] = 0;
    play_marathon(table, 250);
    table_close(table);
}

TEST(an_idle_player_loses_to_every_rival)
{
    Table *table = table_open(&blocks_game, "ladder", 1);
    for (int game = 0; game < 6 * RIVALS; game++) {
        table->setup.seed = (uint32_t)game;
        table_start(table);
        ((Blocks *)table->state)->rung = game % RIVALS;
        blocks_join(table->state, 0);
        while (!table_has_ended(table))
            table_tick(table, 0, 0);
        assert_int_equal(table_status(table).stage, game % RIVALS + 1);
    }
    table_close(table);
}

TEST(an_idle_player_loses_to_every_strength)
{
    Table *table = table_open(&blocks_game, "cpu", 1);
    for (int game = 0; game < 10 * STRENGTH_COUNT; game++) {
        table->setup.seed = (uint32_t)game;
        table->setup.options[OPTION_STRENGTH] = game % STRENGTH_COUNT;
        table_start(table);
        while (!table_has_ended(table))
            table_tick(table, 0, 0);
        assert_int_equal(table_status(table).winner, 2);
    }
    table_close(table);
}

// Slower than the rookie, with no hold and no plan of attack, and often leaving holes.
TEST(a_beginner_beats_the_rookie)
{
    static const Skill beginner = {90, 24, 30000, 1, 0, false, false};
    Table *table = table_open(&blocks_game, "cpu", 1);
    table->setup.options[OPTION_STRENGTH] = ROOKIE;
    int wins = 0;
    for (uint32_t seed = 1; seed <= 20; seed++) {
        table->setup.seed = seed;
        table_start(table);
        *(Computer *)table->bots[0] = (Computer){.skill = beginner};
        wins += table_bot_play(table, HOUR).winner == 1;
    }
    assert_between(wins, 15, 20);
    table_close(table);
}

TEST(a_match_between_equals_ends_and_keeps_its_frames_small)
{
    Table *table = table_open(&blocks_game, "versus", 1);
    while (!table_has_ended(table)) {
        table_bot_tick(table);
        assert_true(table->ticks < HOUR / 3);
        if (table->ticks % 7 == 0)
            assert_between(table_draw(table)->cell_count, 1, 2000);
    }
    table_close(table);
}
