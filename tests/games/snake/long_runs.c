// Whole games, played by the bot. The figures that they print are those of docs/games/snake.md.
#include "helpers.h"

enum { SEEDS = 20, TICK_LIMIT = 1000000 };

static GameStatus play(Table *table, int seed, Difficulty difficulty)
{
    table->setup.seed = (uint32_t)seed;
    table->setup.difficulty = difficulty;
    table_start(table);
    return table_bot_play(table, TICK_LIMIT);
}

// On a plain cycle the free tiles lie in a line ahead, and the apple is on any one of them.
static int mean_steps_of_a_plain_cycle(int tiles)
{
    int doubled = 0;
    for (int free_tiles = tiles - FIRST_LENGTH; free_tiles > 0; free_tiles--)
        doubled += free_tiles + 1;
    return doubled / 2;
}

static void check_fills(Board board, Difficulty difficulty, int seeds)
{
    Table *table = table_open(&snake_game, "classic", 1);
    table->setup.options[OPTION_BOARD] = (int)board;
    const Field *field = &game_on(table)->field;
    int steps = 0, most_ticks = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        assert_int_equal(play(table, seed, difficulty).seats[0].state, SEAT_WON);
        assert_int_equal(field->snakes[0].length, field->level->floor_count);
        steps += field->steps;
        most_ticks = max(most_ticks, table->ticks);
    }
    int plain = mean_steps_of_a_plain_cycle(field->level->floor_count);
    print_message("%d tiles: %d steps against %d, in at most %d ticks\n", field->level->floor_count,
                  steps / seeds, plain, most_ticks);
    assert_between(steps / seeds, 1, plain * 60 / 100);
    table_close(table);
}

TEST(the_bot_fills_the_classic_board_with_shortcuts)
{
    check_fills(BOARD_MEDIUM, NORMAL, SEEDS);
    check_fills(BOARD_SMALL, HARD, SEEDS);
    check_fills(BOARD_LARGE, EASY, 2);
}

TEST(the_bot_clears_every_maze)
{
    Table *table = table_open(&snake_game, "maze", 1);
    for (int seed = 1; seed <= 6; seed++) {
        GameStatus status = play(table, seed, (Difficulty)(seed % DIFFICULTY_COUNT));
        assert_int_equal(status.seats[0].state, SEAT_WON);
        assert_int_equal(status.stage, 24);
    }
    table_close(table);
}

TEST(a_harder_computer_takes_more_apples_and_rounds_from_the_bot)
{
    Table *table = table_open(&snake_game, "duel", 1);
    int rounds[DIFFICULTY_COUNT] = {0}, apples[DIFFICULTY_COUNT] = {0};
    for (Difficulty difficulty = EASY; difficulty < DIFFICULTY_COUNT; difficulty++) {
        int played = 0;
        for (int seed = 1; seed <= 20; seed++) {
            GameStatus status = play(table, seed, difficulty);
            assert_true(game_has_ended(&status));
            const Seat *computer = &game_on(table)->seats[1];
            rounds[difficulty] += computer->wins;
            apples[difficulty] += (int)computer->score % ROUND_POINTS / APPLE_POINTS;
            played += status.stage;
        }
        print_message("%s: the computer wins %d of %d rounds, and eats %d apples\n",
                      difficulty_names[difficulty], rounds[difficulty], played, apples[difficulty]);
    }
    assert_true(apples[EASY] < apples[NORMAL] && apples[NORMAL] < apples[HARD]);
    assert_true(rounds[EASY] < rounds[NORMAL]);
    assert_true(2 * max(rounds[EASY], rounds[NORMAL]) < rounds[HARD]);
    table_close(table);
}

TEST(most_rounds_end_in_a_crash_and_a_wider_win_scores_more)
{
    Table *table = table_open(&snake_game, "duel", 1);
    int rounds = 0, crashes = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        table->setup.seed = (uint32_t)seed;
        for (table_start(table); !table_has_ended(table);) {
            table_bot_tick(table);
            crashes += !!(table->cues & CUE(CUE_CRASH));
        }
        GameStatus status = table_status(table);
        const Seat *seats = game_on(table)->seats;
        rounds += status.stage;
        int lead = seats[0].wins - seats[1].wins;
        if (seats[0].wins == 3)
            assert_int_equal((status.seats[0].score - 3 * ROUND_POINTS) / MARGIN_POINTS, lead);
    }
    print_message("%d of %d rounds end in a crash\n", crashes, rounds);
    assert_true(3 * crashes > 2 * rounds);
    table_close(table);
}

TEST(frames_stay_small)
{
    for (int mode = 0; mode < snake_game.mode_count; mode++) {
        if (strstr(snake_game.modes[mode].id, "custom"))
            continue;
        Table *table = table_open(&snake_game, snake_game.modes[mode].id, 1);
        int most = 0, total = 0, frames = 0;
        for (; !table_has_ended(table); frames++) {
            table_bot_play(table, table->ticks + 23);
            most = max(most, table_draw(table)->cell_count);
            total += table->frame.cell_count;
        }
        print_message("%s: %d cells a frame, and at most %d\n", snake_game.modes[mode].id,
                      total / max(1, frames), most);
        assert_between(total / max(1, frames), 1, 1550);
        assert_between(most, 1, 2400);
        table_close(table);
    }
}
