// The menu with many entries, in groups, and with single modes.
#include "catalogue/lineup.h"
#include "support/arcade.h"

#include "support/testing.h"

TEST(a_menu_of_more_than_five_scrolls_and_shows_that_there_is_more)
{
    Cabinet *cabinet = arcade_open("");
    assert_null(strstr(arcade_text(cabinet), "▼"));
    cabinet_close(cabinet);
    cabinet = arcade_open_crowded();
    assert_contains(arcade_text(cabinet), "▼");
    arcade_play(cabinet, "up 30");
    assert_contains(arcade_text(cabinet), "250 games");
    cabinet_close(cabinet);
}

TEST(a_group_is_crossed_by_letter_and_a_game_returns_to_its_place)
{
    Cabinet *cabinet = arcade_open_crowded();
    arcade_play(cabinet, "up a right*3 down*2 30");
    assert_contains(arcade_text(cabinet), "▶ D game 282");
    arcade_play(cabinet, "a start 100 back back");
    assert_string_equal(shell_summary(cabinet->shell).game->id, "copy:282");
    assert_contains(arcade_text(cabinet), "Second: 33 of 250");
    arcade_play(cabinet, "left*5 30");
    assert_contains(arcade_text(cabinet), "▶ Y game 490");
    arcade_play(cabinet, "b service down*5 a up 30");
    assert_contains(arcade_text(cabinet), "▶ D game 282");
    cabinet_close(cabinet);
}

TEST(a_held_stick_crosses_a_long_list_in_five_seconds_and_stops_at_its_end)
{
    Cabinet *cabinet = arcade_open_crowded();
    arcade_play(cabinet, "up a +down 300");
    assert_contains(arcade_text(cabinet), "Second: 250 of 250");
    cabinet_close(cabinet);
}

TEST(a_long_title_can_be_read_to_its_end)
{
    Cabinet *cabinet = arcade_open_crowded();
    arcade_play(cabinet, "up*2 a down 30");
    assert_contains(arcade_text(cabinet), "▶ A game 1 with a title …");
    arcade_play(cabinet, "360");
    assert_contains(arcade_text(cabinet), "any list to hold");
    cabinet_close(cabinet);
}

TEST(games_can_name_single_modes_in_any_order)
{
    Cabinet *cabinet =
        arcade_open("[cabinet]\ngames = Blocks:CPU snake:duel, blocks:marathon, jumper:custom");
    assert_string_equal(setting_text(&cabinet->data.settings, SET_GAMES),
                        "blocks:cpu, snake:duel, blocks:marathon, jumper:custom");
    assert_contains(cabinet->data.problems.lines[0],
                    "test.ini:2: games: jumper:custom has no levels");
    assert_contains(arcade_text(cabinet), "▶ Computer   Marathon");
    arcade_play(cabinet, "down*2 right*2 a a");
    assert_string_equal(arcade_mode(cabinet), "cpu");

    arcade_play(cabinet, "service down*4 a a down a");
    assert_contains(arcade_text(cabinet), "some modes");
    assert_string_equal(setting_text(&cabinet->data.settings, SET_GAMES),
                        "dino, blocks:cpu, blocks:marathon, jumper:custom");
    cabinet = arcade_restart(cabinet, "[cabinet]\ngames = blocks:versos");
    assert_contains(cabinet->data.problems.lines[0], "did you mean 'blocks:versus'?");
    cabinet_close(cabinet);
}

TEST(a_program_whose_files_are_away_stays_in_the_list_as_it_is_changed)
{
    Cabinet *cabinet = arcade_open("");
    const Catalogue *catalogue = &cabinet->data.catalogue;
    const Entry *dino = catalogue_find(catalogue, "dino");
    char out[FORMAT_SIZE];
    assert_true(lineup_toggle(catalogue, "dino, program:nes, snake", dino, out, sizeof out));
    assert_string_equal(out, "snake,program:nes,");
    assert_true(lineup_swap(catalogue, "dino, program:nes, snake", 0, out, sizeof out));
    assert_string_equal(out, "snake,dino,program:nes,");
    // With nothing to show, the menu has every game.
    assert_true(lineup_toggle(catalogue, "program:nes", dino, out, sizeof out));
    assert_string_equal(out, "snake,blocks,shooter,jumper,program:nes,");
    cabinet_close(cabinet);
}

TEST(the_last_game_cannot_be_hidden)
{
    Cabinet *cabinet = arcade_open("[cabinet]\ngames = dino:classic");
    arcade_play(cabinet, "service down*4 a a");
    assert_string_equal(setting_text(&cabinet->data.settings, SET_GAMES), "dino:classic");
    cabinet_close(cabinet);
}

TEST(the_books_keep_an_account_for_each_of_many_games)
{
    Books books = {0};
    for (int i = 0; i < 5000; i++)
        period_account(&books.current, FORMAT("program:a-rather-long-folder/and-a-long-name-%d", i))
            ->plays = (uint32_t)i;
    assert_int_equal(
        period_read(&books.current, "program:a-rather-long-folder/and-a-long-name-77").plays, 77);
    assert_int_equal(books.current.accounts.count, 5000);
    books_free(&books);
}
