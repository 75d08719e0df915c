#include "helpers.h"

TEST(a_snake_of_five_starts_at_the_left_heading_right)
{
    Table *table = table_open(&snake_game, "classic", 1);
    const Snake *snake = snake_on(table, 0);
    assert_int_equal(snake->length, 5);
    assert_int_equal(head_tile(snake), tile_at(9, GRID_ROWS / 2));
    assert_int_equal(tail_tile(snake), head_tile(snake) - 4);
    assert_int_equal(heading_of(snake), EAST);
    table_close(table);
}

TEST(an_apple_makes_it_one_longer_and_another_appears)
{
    Table *table = open_classic();
    put_apple_ahead(table, 0);
    assert_true(step(table, 0, 1) & CUE(CUE_EAT));
    const Field *field = &game_on(table)->field;
    assert_int_equal(field->level->ground[field->apple], FLOOR);
    assert_false(field->taken[field->apple]);
    game_on(table)->field.apple = CORNER;
    step(table, 0, 3);
    assert_int_equal(snake_on(table, 0)->length, 6);
    assert_int_equal(table_status(table).seats[0].score, 10);
    table_close(table);
}

TEST(each_wall_ends_the_game)
{
    static const struct {
        Buttons first, second;
        int col, row;
    } runs[] = {{0, 0, 35, 11},
                {BUTTON_UP, 0, 10, 3},
                {BUTTON_DOWN, 0, 10, 18},
                {BUTTON_UP, BUTTON_LEFT, 4, 10}};
    for (int i = 0; i < COUNT(runs); i++) {
        Table *table = open_classic();
        step(table, runs[i].first, 1);
        assert_true(step(table, runs[i].second, 99) & CUE(CUE_LOSE));
        assert_int_equal(head_tile(snake_on(table, 0)), tile_at(runs[i].col, runs[i].row));
        assert_int_equal(table_status(table).seats[0].state, SEAT_OVER);
        assert_false(table_status(table).seats[0].open);
        table_close(table);
    }
}

TEST(turning_about_is_ignored)
{
    Table *table = open_classic();
    step(table, BUTTON_LEFT, 3);
    assert_int_equal(head_tile(snake_on(table, 0)), tile_at(13, 11));
    assert_false(table_has_ended(table));
    table_close(table);
}

TEST(its_own_body_ends_the_game)
{
    Table *table = open_classic();
    step(table, BUTTON_UP, 1);
    step(table, BUTTON_LEFT, 1);
    assert_true(step(table, BUTTON_DOWN, 1) & CUE(CUE_CRASH));
    assert_true(table_has_ended(table));
    table_close(table);
}

// A snake of six, going round six tiles, has its head at its tail all the way.
static bool survives_a_tight_loop(int growth_at_the_last)
{
    Table *table = open_classic();
    snake_on(table, 0)->growth = 1;
    step(table, BUTTON_UP, 1);
    step(table, BUTTON_LEFT, 2);
    snake_on(table, 0)->growth = growth_at_the_last;
    assert_int_equal(snake_on(table, 0)->length, 6);
    assert_int_equal(tile_beside(head_tile(snake_on(table, 0)), SOUTH),
                     tail_tile(snake_on(table, 0)));
    step(table, BUTTON_DOWN, 1);
    bool survived = !table_has_ended(table);
    assert_true(game_on(table)->field.taken[head_tile(snake_on(table, 0))]);
    table_close(table);
    return survived;
}

TEST(the_head_may_enter_the_tile_that_the_tail_is_leaving)
{
    assert_true(survives_a_tight_loop(0));
    assert_false(survives_a_tight_loop(1));
}

static bool saved_by_a_turn_after(Difficulty difficulty, int ticks_late)
{
    Table *table = open_classic();
    game_on(table)->setup.difficulty = difficulty;
    while (game_on(table)->waited == 0)
        table_tick(table, 0, 0);
    table_hold(table, 0, ticks_late - 1);
    step(table, BUTTON_UP, 1);
    bool saved = !table_has_ended(table);
    table_close(table);
    return saved;
}

TEST(a_turn_that_is_a_moment_late_still_saves_the_snake)
{
    static const int graces[] = {[EASY] = 20, [NORMAL] = 5, [HARD] = 4};
    for (Difficulty difficulty = EASY; difficulty < DIFFICULTY_COUNT; difficulty++) {
        assert_true(saved_by_a_turn_after(difficulty, graces[difficulty]));
        assert_false(saved_by_a_turn_after(difficulty, graces[difficulty] + 1));
    }
}

static int steps_in_a_second(Difficulty difficulty, int apples, Buttons held)
{
    Table *table = open_classic();
    SnakeGame *game = game_on(table);
    game->setup.difficulty = difficulty;
    while (game->seats[0].apples < apples)
        table_bot_tick(table);
    unsigned before = game->field.snakes[0].head;
    game->seats[0].progress = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
        table_tick(table, held | snake_bot(table->bots[0], game, 0), 0);
    int steps = (int)(game->field.snakes[0].head - before);
    table_close(table);
    return steps;
}

TEST(speed_rises_with_length_difficulty_and_hurry)
{
    assert_int_equal(steps_in_a_second(EASY, 0, 0), 4);
    assert_int_equal(steps_in_a_second(NORMAL, 0, 0), 7);
    assert_int_equal(steps_in_a_second(HARD, 0, 0), 8);
    assert_int_equal(steps_in_a_second(NORMAL, 20, 0), 9);
    assert_int_equal(steps_in_a_second(NORMAL, 60, 0), 11);
    assert_int_equal(steps_in_a_second(NORMAL, 0, BUTTON_A), 12);
}

TEST(apples_never_land_on_the_snake_and_a_full_board_is_a_win)
{
    Table *table = table_open(&snake_game, "classic", 3);
    table->setup.options[OPTION_BOARD] = BOARD_SMALL;
    table_start(table);
    const Field *field = &game_on(table)->field;
    for (int apple = NO_TILE; !table_has_ended(table); table_bot_tick(table)) {
        assert_between(table->ticks, 0, 100000);
        if (apple == field->apple)
            continue;
        apple = field->apple;
        assert_int_equal(field->level->ground[apple], FLOOR);
        for (int i = 0; i < field->snakes[0].length; i++)
            assert_int_not_equal(segment_at(&field->snakes[0], i).tile, apple);
    }
    assert_true(table->cues & CUE(CUE_WIN));
    table_hold(table, 0, 300);
    GameStatus status = table_status(table);
    assert_int_equal(field->snakes[0].length, 20 * 12);
    assert_int_equal(status.seats[0].state, SEAT_WON);
    assert_between(status.seats[0].score, (20 * 12 - 5) * 10 + 1000, (20 * 12 - 5) * 80 + 1000);
    assert_string_equal(status.verdict, "PERFECT!");
    assert_contains(frame_as_text(table_draw(table)), FORMAT("SCORE %05u", status.seats[0].score));
    table_close(table);
}
