// What every game promises the shell.
#include <stdlib.h>

#include "base/random.h"
#include "base/utf8.h"
#include "support/catalogue.h"
#include "support/table.h"
#include "support/testing.h"

static void for_each_mode(void (*check)(Table *table))
{
    for (int game = 0; game < built_in_game_count; game++) {
        for (int mode = 0; mode < built_in_games[game]->mode_count; mode++) {
            Table *table = table_open(built_in_games[game], built_in_games[game]->modes[0].id, 7);
            const void *content = table->setup.content;
            if (game_offers(built_in_games[game], content, mode)) {
                table->setup = game_standard_setup(built_in_games[game], content, mode, 7);
                table_start(table);
                check(table);
            }
            table_close(table);
        }
    }
}

static void check_words_fit(Table *table)
{
    const GameMode *mode = &table->game->modes[table->setup.mode];
    assert_between(utf8_columns(mode->blurb), 1, MODE_BLURB_COLS);
    int lines = 0;
    for (const CardLine *line = mode->card; line->control; line++, lines++) {
        assert_between(utf8_columns(line->control), 0, CARD_CONTROL_COLS);
        assert_between(utf8_columns(line->action), 1, CARD_ACTION_COLS);
    }
    assert_between(lines, 1, MAX_CARD_LINES);
    assert_true(mode->house_best > 0);
    assert_between(table->game->mode_count, 1, MAX_MODES);
    assert_between(table->game->option_count, 0, MAX_GAME_OPTIONS);
    assert_true(!mode->challenge || game_find_mode(table->game, mode->challenge) >= 0);
}

TEST(cards_and_blurbs_fit_the_menu)
{
    for_each_mode(check_words_fit);
}

static void mash(Table *table, int ticks, bool drawing)
{
    int cue_count = 0;
    while (table->game->cue_names[cue_count])
        cue_count++;
    Random random = random_seeded(11, 0);
    Buttons held[PLAYERS] = {0};
    for (int tick = 0; tick < ticks; tick++) {
        int seat = random_below(&random, PLAYERS);
        if (random_percent(&random, 40))
            held[seat] ^= 1U << random_below(&random, CONTROL_START);
        if (random_percent(&random, 1) && table_status(table).seats[seat].open)
            table->game->join(table->state, seat);
        table_tick(table, held[0], held[1]);
        assert_int_equal(table->cues >> cue_count, 0);
        assert_non_null(table->game->tune_names[table_status(table).music.tune]);
        table->view.in_characters = tick % 32;
        if (drawing && tick % 16 == 0)
            assert_int_equal(table_draw(table)->dropped, 0);
    }
}

static void check_repeatable(Table *table)
{
    for (Difficulty difficulty = EASY; difficulty < DIFFICULTY_COUNT; difficulty++) {
        table->setup.difficulty = difficulty;
        table->setup.lives = 1 + 4 * (int)difficulty;
        table_start(table);
        mash(table, 2500, true);
        GameStatus first = table_status(table);
        char *picture = duplicate(frame_as_text(table_draw(table)));

        table_start(table);
        mash(table, 2500, false);
        assert_int_equal(table_status(table).seats[0].score, first.seats[0].score);
        assert_string_equal(frame_as_text(table_draw(table)), picture);
        free(picture);
    }
}

TEST(the_same_presses_give_the_same_game)
{
    for_each_mode(check_repeatable);
}

static void check_bot(Table *table)
{
    assert_int_equal(table_status(table).seats[0].state, SEAT_PLAYING);
    assert_true(table_draw(table)->cell_count > 0);
    GameStatus status = table_bot_play(table, 20 * TICKS_PER_SECOND);
    assert_true(status.seats[0].score > 0 || status.lines > 0);
}

TEST(the_bot_scores)
{
    for_each_mode(check_bot);
}
