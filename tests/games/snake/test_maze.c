#include "helpers.h"

static const char tunnel[] = "version 1\napples 9\n[map]\n"
                             "############\n"
                             "#..........#\n"
                             "A......>...A\n"
                             "#..........#\n"
                             "############\n";

static Table *open_maze(const char *level)
{
    Table *table = table_open(&snake_game, "maze", 1);
    if (level)
        use_level(table, level);
    wait_for(table, PHASE_MOVING);
    return table;
}

static Cues eat_apples(Table *table, int count)
{
    Cues cues = 0;
    for (int i = 0; i < count; i++) {
        game_on(table)->field.bonus = NO_TILE;
        put_apple_ahead(table, 0);
        cues = step(table, 0, 1);
    }
    return cues;
}

// Under the wall, where nothing will eat it.
static void hide_apple(Table *table)
{
    game_on(table)->field.apple = 1;
}

TEST(a_portal_leads_out_of_its_twin_in_one_step)
{
    Table *table = open_maze(tunnel);
    hide_apple(table);
    int start = head_tile(snake_on(table, 0));
    assert_false(step(table, 0, 3) & CUE(CUE_PORTAL));
    assert_true(step(table, 0, 1) & CUE(CUE_PORTAL));
    assert_int_equal(head_tile(snake_on(table, 0)), start - 6);
    assert_int_equal(heading_of(snake_on(table, 0)), EAST);
    table_close(table);
}

TEST(every_third_apple_brings_a_fruit_that_does_not_wait)
{
    Table *table = open_maze(tunnel);
    Field *field = &game_on(table)->field;
    field->apple_growth = 1;
    assert_false(eat_apples(table, 2) & CUE(CUE_BONUS_APPEARS));
    assert_true(eat_apples(table, 1) & CUE(CUE_BONUS_APPEARS));
    assert_false(field->taken[field->bonus]);
    assert_int_not_equal(field->bonus, field->apple);

    hide_apple(table);
    field->bonus = field->level->starts[0].tile - GRID_COLS;
    assert_false(step(table, 0, 69) & CUE(CUE_BONUS_GONE));
    assert_true(step(table, 0, 1) & CUE(CUE_BONUS_GONE));
    assert_int_equal(field->bonus, NO_TILE);
    table_close(table);
}

static uint32_t fruit_points_after(int steps)
{
    Table *table = open_maze(tunnel);
    Field *field = &game_on(table)->field;
    hide_apple(table);
    snake_field_add_bonus(field);
    field->bonus = field->level->starts[0].tile - GRID_COLS;
    step(table, 0, steps);
    field->bonus = field->level->next[head_tile(snake_on(table, 0))][EAST];
    assert_int_equal(step(table, 0, 1) & ~CUE(CUE_PORTAL), CUE(CUE_BONUS_EATEN));
    assert_int_equal(snake_on(table, 0)->length, 5);
    uint32_t points = table_status(table).seats[0].score;
    table_close(table);
    return points;
}

TEST(a_fruit_is_worth_more_the_sooner_it_is_eaten)
{
    assert_int_equal(fruit_points_after(0), 180);
    assert_int_equal(fruit_points_after(69), 50);
}

TEST(a_crash_costs_a_life_but_not_the_apples_eaten)
{
    Table *table = open_maze(NULL);
    eat_apples(table, 2);
    hide_apple(table);
    step(table, 0, 99);
    assert_int_equal(game_on(table)->lives, 2);
    wait_for(table, PHASE_MOVING);
    assert_int_equal(snake_on(table, 0)->length, 5);
    assert_int_equal(game_on(table)->seats[0].apples, 2);
    table_close(table);
}

TEST(the_last_life_ends_the_game_and_it_may_be_continued)
{
    Table *table = table_open(&snake_game, "maze", 1);
    table->setup.lives = 4;
    table->setup.options[OPTION_FIRST_MAZE] = 5;
    table_start(table);
    game_on(table)->seats[0].score = 70;
    int crashes = 0;
    while (!table_has_ended(table)) {
        assert_false(table_status(table).seats[0].open);
        table_tick(table, 0, 0);
        crashes += !!(table->cues & CUE(CUE_CRASH));
    }
    assert_int_equal(crashes, 4);
    assert_true(table_status(table).seats[0].open);

    snake_join(table->state, 0);
    assert_int_equal(table_status(table).seats[0].state, SEAT_PLAYING);
    assert_int_equal(table_status(table).seats[0].score, 0);
    assert_int_equal(table_status(table).stage, 5);
    assert_int_equal(game_on(table)->lives, 4);
    table_close(table);
}

TEST(clearing_the_third_maze_gives_a_life_and_leads_to_the_fourth)
{
    Table *table = table_open(&snake_game, "maze", 1);
    table->setup.options[OPTION_FIRST_MAZE] = 3;
    table_start(table);
    wait_for(table, PHASE_MOVING);
    game_on(table)->seats[0].apples = game_on(table)->field.level->apples - 1;
    assert_int_equal(eat_apples(table, 1), CUE(CUE_EAT) | CUE(CUE_CLEAR) | CUE(CUE_EXTRA_LIFE));
    wait_for(table, PHASE_READY);
    assert_int_equal(table_status(table).stage, 4);
    assert_int_equal(table_status(table).seats[0].score, 310);
    assert_int_equal(game_on(table)->lives, 4);
    table_close(table);
}

TEST(a_maze_that_the_snake_grows_to_fill_is_cleared)
{
    Table *table = open_maze("version 1\n[map]\n##########\nA....>...A\n##########\n");
    eat_apples(table, 1);
    assert_true(step(table, 0, 9) & CUE(CUE_WIN));
    assert_int_equal(table_status(table).seats[0].state, SEAT_WON);
    assert_false(table_status(table).seats[0].open);
    table_close(table);
}

TEST(only_the_last_push_before_the_start_counts)
{
    Table *table = table_open(&snake_game, "maze", 1);
    table_hold(table, BUTTON_UP, 9);
    table_hold(table, BUTTON_LEFT, 9);
    table_hold(table, BUTTON_DOWN, 9);
    wait_for(table, PHASE_MOVING);
    step(table, 0, 3);
    assert_int_equal(head_tile(snake_on(table, 0)),
                     game_on(table)->field.level->starts[0].tile + 3 * GRID_COLS);
    table_close(table);
}

TEST(the_bot_does_not_circle_for_ever_in_a_cramped_maze)
{
    Table *table = open_maze(
        "version 1\napples 30\n[map]\n#########\n#....>..#\n#.......#\n#.......#\n#########\n");
    for (table->setup.seed = 1; table->setup.seed <= 5; table->setup.seed++) {
        table_start(table);
        table_bot_play(table, 40000);
        assert_true(table_has_ended(table));
    }
    table_close(table);
}
