#include <stdlib.h>

#include "support/arcade.h"
#include "support/catalogue.h"
#include "support/testing.h"

#define assert_screen(name) assert_string_equal(arcade_screen(cabinet), name)
#define PAID "[cabinet]\ncoins_per_credit = 2\n"

static const ScoreTable *table(const Cabinet *cabinet, const char *name)
{
    return scores_table(&cabinet->data.scores, name);
}

static GameStatus status_of(const Cabinet *cabinet)
{
    return shell_summary(cabinet->shell).status;
}

// Seat 0 plays at the chosen level of 10, and its rival at 1. Player 1 has the left of the picture.
static int seat_of_player_2(Cabinet *cabinet)
{
    const char *text = arcade_text(cabinet);
    return strstr(text, "LEVEL 10") < strstr(text, "LEVEL 1 ");
}

TEST(the_menu_shows_every_game_and_any_title)
{
    Cabinet *cabinet = arcade_open("");
    for (int game = 0; game < built_in_game_count; game++)
        assert_contains(arcade_text(cabinet), built_in_games[game]->title);
    cabinet = arcade_restart(cabinet, "[cabinet]\ntitle = Máy chơi 街机\ngames = blocks");
    assert_contains(arcade_text(cabinet), "Máy chơi 街机");
    assert_int_equal(arcade_play(cabinet, "back down a a"), REQUEST_NONE);
    assert_string_equal(shell_summary(cabinet->shell).game->id, "blocks");
    cabinet_close(cabinet);
}

TEST(whoever_starts_a_game_owns_it)
{
    Cabinet *cabinet = arcade_open("");
    arcade_play(cabinet, "2a 2start start back");
    assert_screen("game");
    assert_int_equal(shell_summary(cabinet->shell).keyboard_player, 1);
    arcade_play(cabinet, "60 2start a");
    assert_screen("pause");
    arcade_play(cabinet, "2start 2back 2back");
    assert_screen("menu");
    assert_int_equal(table(cabinet, "dino:arcade normal,edition=2")->count, 1);
    cabinet_close(cabinet);
}

TEST(pause_and_game_over_work_by_stick)
{
    Cabinet *cabinet = arcade_open(NO_HOUSE);
    arcade_play(cabinet, "a a start down a");
    assert_screen("menu");
    arcade_play(cabinet, "a a");
    arcade_wait_for(cabinet, "gameover");
    arcade_play(cabinet, "a*20 start*9");
    assert_screen("gameover");
    arcade_play(cabinet, "2 a*20 start*9 5");
    assert_screen("initials");
    arcade_play(cabinet, "down a up*2 a up b a up a");
    assert_string_equal(table(cabinet, "dino:arcade normal,edition=2")->scores[0].initials, "!CC");
    assert_contains(arcade_text(cabinet), "New best score");
    arcade_play(cabinet, "a*20");
    assert_screen("gameover");
    arcade_play(cabinet, "20 a");
    assert_screen("game");
    cabinet_close(cabinet);
}

TEST(start_resumes_with_the_stick_set_and_fire_still_held)
{
    Cabinet *cabinet = arcade_open("[cabinet]\ngames = shooter");
    arcade_play(cabinet, "a start 5 +a 5 start +up 9 start");
    assert_screen("game");
    Cues heard = 0;
    for (int tick = 0; tick < 10; tick++)
        heard |= cabinet_tick(cabinet).sounds.game_cues;
    assert_true(heard & CUE(text_index(game_named("shooter")->cue_names, "shot")));
    cabinet_close(cabinet);
}

TEST(classic_dino_keeps_its_console_habits)
{
    Cabinet *cabinet = arcade_open("");
    arcade_play(cabinet, "right a");
    assert_contains(arcade_text(cabinet), "leaves");
    arcade_play(cabinet, "start");
    arcade_wait_for(cabinet, "gameover");
    assert_contains(arcade_text(cabinet), "Game Over");
    assert_int_equal(table(cabinet, "dino:classic normal")->count, 1);
    arcade_play(cabinet, "a*100 up*10");
    assert_screen("gameover");
    arcade_play(cabinet, "start");
    assert_screen("game");
    arcade_play(cabinet, "back");
    assert_screen("menu");
    cabinet_close(cabinet);
}

TEST(no_credit_means_no_game_and_odd_coins_outlive_a_restart)
{
    Cabinet *cabinet = arcade_open(PAID);
    arcade_play(cabinet, "coin a start");
    assert_screen("card");
    assert_contains(arcade_text(cabinet), "INSERT COIN");
    cabinet = arcade_restart(cabinet, NULL);
    assert_contains(arcade_text(cabinet), "CREDIT 0 1/2");
    arcade_play(cabinet, "2coin a start");
    assert_screen("game");
    for (int i = 0; i < 8; i++) // four coins within one tick
        cabinet_press(cabinet, (Press){0, CONTROL_COIN, i % 2 == 0});
    assert_int_equal(cabinet->data.books.credits, 2);
    cabinet_close(cabinet);
}

TEST(joining_and_continuing_cost_a_credit_each_and_both_players_sign)
{
    Cabinet *cabinet = arcade_open(NO_HOUSE PAID "games = shooter\nlives = 1\nattract_seconds = 0");
    arcade_play(cabinet, "coin*2 a start 2start");
    assert_int_equal(status_of(cabinet).seats[1].state, SEAT_EMPTY);
    arcade_play(cabinet, "coin*4 2start +a 2+a 2+up 20 2-up");
    arcade_wait_for(cabinet, "continue");
    assert_true(status_of(cabinet).seats[0].score > 0 && cabinet->data.books.credits == 1);
    arcade_play(cabinet, "-a 2-a start");
    assert_screen("game");
    assert_true(status_of(cabinet).seats[0].score == 0 && cabinet->data.books.credits == 0);
    assert_null(strstr(arcade_text(cabinet), "BEST 0000000"));

    arcade_wait_for(cabinet, "continue");
    arcade_play(cabinet, "start 590");
    assert_screen("continue");
    arcade_play(cabinet, "80 up start 2down 2start");
    assert_screen("gameover");
    const ScoreTable *scores = table(cabinet, "shooter:arcade normal,lives=1,players=2,edition=2");
    assert_between(scores->count, 2, 3);
    assert_true(strcmp(scores->scores[0].initials, "BAA") == 0 ||
                strcmp(scores->scores[0].initials, "!AA") == 0);
    for (int i = 0; i < scores->count; i++)
        assert_string_not_equal(scores->scores[i].initials, NO_INITIALS);
    assert_int_equal(period_account(&cabinet->data.books.current, "shooter")->plays, 3);
    cabinet_close(cabinet);
}

TEST(a_second_start_challenges_and_chosen_rules_have_their_own_table)
{
    Cabinet *cabinet = arcade_open("[cabinet]\ngames = blocks");
    arcade_play(cabinet, "a down right a 300 +up 5 -up 30 2start start");
    assert_string_equal(arcade_mode(cabinet), "versus");
    assert_int_equal(shell_summary(cabinet->shell).keyboard_player, -1);
    assert_int_equal(table(cabinet, "blocks:marathon normal,items=off,edition=2")->count, 1);
    cabinet_close(cabinet);
}

TEST(whoever_starts_a_match_keeps_their_seat_and_a_second_start_is_no_pause)
{
    static const char *const scripts[] = {"2a 2start 99 start", "right 2a 2start"};
    for (int i = 0; i < COUNT(scripts); i++) {
        Cabinet *cabinet =
            arcade_open(NO_HOUSE "games = blocks\nattract_seconds = 0\n[blocks]\nlevel = 10");
        arcade_play(cabinet, scripts[i]);
        arcade_play(cabinet, "9 start 2start");
        assert_screen("game");
        assert_string_equal(arcade_mode(cabinet), "versus");
        assert_int_equal(seat_of_player_2(cabinet), 0);
        arcade_wait_for(cabinet, "gameover");
        arcade_play(cabinet, "130 start 2start");
        if (strcmp(arcade_screen(cabinet), "game") != 0)
            arcade_play(cabinet, "60 start");
        assert_screen("game");
        assert_int_equal(seat_of_player_2(cabinet), 0);
        cabinet_close(cabinet);
    }
}

TEST(taking_the_computers_seat_keeps_the_score_so_far_and_both_play_again)
{
    Cabinet *cabinet = arcade_open(NO_HOUSE "games = snake\nattract_seconds = 0");
    arcade_play(cabinet, "left a a");
    arcade_let_bot_play(cabinet, 900);
    uint32_t score = status_of(cabinet).seats[0].score;
    arcade_play(cabinet, "2start start");
    assert_true(score > 0);
    assert_int_equal(table(cabinet, "snake:duel normal,edition=2")->scores[0].points, score);
    arcade_wait_for(cabinet, "initials");
    arcade_play(cabinet, "70 start 2start 70 a");
    assert_screen("game");
    assert_false(status_of(cabinet).seats[1].computer);
    cabinet_close(cabinet);
}

TEST(each_rule_that_changes_scoring_has_its_own_table_where_it_applies)
{
    static const char *const cases[][2] = {
        {"dino:arcade", "dino:arcade normal,edition=2"},
        {"snake:classic", "snake:classic normal,edition=2"},
        {"snake:maze", "snake:maze normal,lives=5,first_maze=3,edition=2"},
        {"blocks:marathon", "blocks:marathon normal,level=15,edition=2"},
        {"blocks:cpu", "blocks:cpu normal,level=15,rival_level=2,edition=2"},
        {"jumper:adventure", "jumper:adventure normal,lives=5,edition=2"},
    };
    Cabinet *cabinet = arcade_open("[cabinet]\nlives = 5\n[snake]\nfirst_maze = 3\n[blocks]\nlevel "
                                   "= 15\nrival_level = 2\nshift_delay = 4");
    for (int i = 0; i < COUNT(cases); i++) {
        char name[TABLE_NAME_SIZE];
        Choice choice = catalogue_choose(&cabinet->data.catalogue, cases[i][0]);
        GameSetup setup = settings_game_setup(&cabinet->data.settings, choice);
        scores_table_name(choice.entry->game, &setup, name);
        assert_string_equal(name, cases[i][1]);
    }
    cabinet_close(cabinet);
}

TEST(odd_coins_become_credits_when_the_price_falls)
{
    Cabinet *cabinet = arcade_open("[cabinet]\ncoins_per_credit = 4");
    arcade_play(cabinet, "coin*3");
    cabinet = arcade_restart(cabinet, PAID);
    arcade_play(cabinet, "1");
    assert_contains(arcade_text(cabinet), "CREDIT 1 1/2");
    cabinet_close(cabinet);
}

TEST(each_screen_gets_the_whole_attract_delay)
{
    Cabinet *cabinet = arcade_open(NO_HOUSE "games = shooter\nlives = 1\nattract_seconds = 10");
    arcade_play(cabinet, "a start +a");
    arcade_wait_for(cabinet, "continue");
    arcade_play(cabinet, "-a");
    arcade_wait_for(cabinet, "initials");
    arcade_play(cabinet, "599");
    assert_screen("initials");
    arcade_play(cabinet, "1");
    assert_screen("attract");

    cabinet = arcade_restart(cabinet, "[cabinet]\nattract_seconds = 2");
    arcade_play(cabinet, "+left +b 300");
    assert_screen("service");
    cabinet_close(cabinet);
}

TEST(a_win_is_saved_like_a_loss)
{
    Cabinet *cabinet =
        arcade_open("[cabinet]\ngames = snake\nattract_seconds = 0\n[snake]\nboard = small");
    arcade_play(cabinet, "a a");
    arcade_let_bot_play(cabinet, INT32_MAX);
    SeatStatus seat = shell_summary(cabinet->shell).status.seats[0];
    assert_int_equal(seat.state, SEAT_WON);
    cabinet = arcade_restart(cabinet, NULL);
    assert_int_equal(table(cabinet, "snake:classic normal,board=small,edition=2")->scores[0].points,
                     seat.score);
    cabinet_close(cabinet);
}

TEST(a_table_keeps_the_best_ten_and_the_earlier_of_equals)
{
    Scores scores = {0};
    for (uint32_t points = 1; points <= 12; points++)
        assert_true(scores_add(&scores, "t", (Score){.points = points, .initials = "OLD"}));
    assert_false(scores_add(&scores, "t", (Score){.points = 3, .initials = "NEW"}));
    assert_true(scores_add(&scores, "t", (Score){.points = 12, .initials = "NEW"}));
    assert_string_equal(scores_table(&scores, "t")->scores[1].initials, "NEW");
    assert_int_equal(scores_table(&scores, "t")->scores[TABLE_LENGTH - 1].points, 4);
    scores_free(&scores);
}

TEST(attract_mode_comes_after_30_seconds_and_a_press_only_ends_it)
{
    Cabinet *cabinet = arcade_open(PAID);
    arcade_play(cabinet, "1799");
    assert_screen("menu");
    arcade_play(cabinet, "1 100");
    assert_contains(arcade_text(cabinet), "INSERT COIN");
    arcade_play(cabinet, "1800");
    assert_contains(arcade_text(cabinet), "Best scores");
    arcade_play(cabinet, "2start");
    assert_screen("menu");
    arcade_play(cabinet, "1800 coin");
    assert_screen("menu");
    assert_true(cabinet->data.books.odd_coins == 1 && cabinet->data.scores.tables.count == 0);
    cabinet_close(cabinet);
}

TEST(whatever_is_abandoned_times_out_and_keeps_its_score)
{
    static const char *const scripts[] = {"a a 100 start", "a a 400 up", "down a a 200 +up 5 -up"};
    for (int i = 0; i < COUNT(scripts); i++) {
        Cabinet *cabinet = arcade_open(NO_HOUSE "games = dino, blocks\nattract_seconds = 10");
        arcade_play(cabinet, scripts[i]);
        arcade_wait_for(cabinet, "attract");
        cabinet = arcade_restart(cabinet, NULL);
        assert_int_equal(cabinet->data.scores.tables.count, 1);
        assert_string_equal(scores_at(&cabinet->data.scores, 0)->scores[0].initials,
                            i == 1 ? "BAA" : NO_INITIALS);
        cabinet_close(cabinet);
    }
}

TEST(attract_sound_can_be_off_and_the_screen_can_sleep)
{
    Cabinet *cabinet = arcade_open("[cabinet]\nsleep_minutes = 1\n[audio]\nattract_sound = off");
    arcade_wait_for(cabinet, "attract");
    while (!shell_summary(cabinet->shell).asleep) {
        Sounds sounds = cabinet_tick(cabinet).sounds;
        assert_true(!sounds.game_cues && !sounds.shell_cues && sounds.tune == TUNE_NONE);
    }
    assert_int_equal(cabinet->ticks, 3600);
    arcade_play(cabinet, "left");
    assert_screen("menu");
    cabinet_close(cabinet);
}

TEST(unplugging_pauses_even_the_first_second_of_a_match)
{
    Cabinet *cabinet = arcade_open("[cabinet]\ngames = blocks:versus");
    arcade_play(cabinet, "a a");
    cabinet_note(cabinet, CONDITION_UNPLUGGED + 1, true);
    arcade_play(cabinet, "1");
    assert_screen("pause");
    cabinet_close(cabinet);
}

TEST(the_credits_cover_no_hint_however_many_there_are)
{
    Cabinet *cabinet = arcade_open(PAID "games = blocks:versus");
    arcade_play(cabinet, "coin*25 a a 200");
    assert_contains(arcade_text(cabinet), "↑ drop CREDIT 10 1/2");
    cabinet_close(cabinet);
}

TEST(any_title_that_fits_is_the_logo)
{
    Cabinet *cabinet = arcade_open("[cabinet]\ntitle = Café Müller");
    char *accented = duplicate(arcade_text(cabinet));
    assert_contains(accented, "Dino · Snake"); // where a title that is not the logo would stand
    cabinet = arcade_restart(cabinet, "[cabinet]\ntitle = Cafe Muller");
    assert_memory_not_equal(arcade_text(cabinet), accented, 400);
    free(accented);
    cabinet_close(cabinet);
}
