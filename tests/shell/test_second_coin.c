// House scores, replays, ghosts, quick restarts, challenges, and rules that have changed.
#include <stdlib.h>
#include <unistd.h>

#include "base/random.h"
#include "platform/storage/files.h"
#include "records/replay_file.h"
#include "support/arcade.h"
#include "support/catalogue.h"
#include "support/scratch.h"
#include "support/testing.h"

#define DINO_TABLE "dino:arcade normal,edition=2"
#define DINO_REPLAY "state/replays/dino-arcade-normal-edition-2.txt"

static GameStatus status_of(const Cabinet *cabinet)
{
    return shell_summary(cabinet->shell).status;
}

static uint32_t sign_a_dino_score(Cabinet *cabinet)
{
    arcade_play(cabinet, "a 5 a");
    arcade_let_bot_play(cabinet, 1000);
    arcade_wait_for(cabinet, "initials");
    arcade_play(cabinet, "70 up start 70");
    return status_of(cabinet).seats[0].score;
}

static uint32_t score_of_replay(const char *path)
{
    Cabinet *cabinet = cabinet_open(&(Options){.display = DISPLAY_NONE, .inputs = path});
    assert_true(cabinet && cabinet_start(cabinet));
    while (cabinet->ticks < cabinet->playback.length && !shell_summary(cabinet->shell).ended)
        cabinet_tick(cabinet);
    uint32_t score = status_of(cabinet).seats[0].score;
    assert_int_equal(scores_count(&cabinet->data.scores), 0);
    cabinet_close(cabinet);
    return score;
}

TEST(the_first_cactus_is_no_high_score_and_the_house_is_never_stored)
{
    Cabinet *cabinet = arcade_open("");
    assert_contains(arcade_text(cabinet), "CPU");
    arcade_play(cabinet, "a 5 a 400");
    assert_string_equal(arcade_screen(cabinet), "gameover");
    assert_contains(arcade_text(cabinet),
                    FORMAT("%u more for rank 10", 271 - status_of(cabinet).seats[0].score));
    cabinet_close(cabinet);
    assert_contains(scratch_read("state/scores.txt"), DINO_TABLE);
    assert_null(strstr(scratch_read("state/scores.txt"), "CPU"));
}

TEST(a_score_takes_the_place_of_the_best_house_score_that_it_beats)
{
    const House points = {1000, false}, times = {6000, true};
    ScoreTable stored = {.count = 3,
                         .scores = {{700, .initials = "NEW"},
                                    {20, .initials = "OLD"},
                                    {10, .initials = NO_INITIALS}}};
    ScoreTable shown = ranking_of(points, &stored);
    char text[200] = "";
    for (int i = 0; i < shown.count; i++)
        text_append(text, sizeof text, "%s %u ", shown.scores[i].initials, shown.scores[i].points);
    assert_string_equal(
        text, "CPU 1000 CPU 800 NEW 700 CPU 500 CPU 400 CPU 310 CPU 240 CPU 180 CPU 130 OLD 20 ");
    assert_int_equal(ranking_next(&shown, 700).margin, 101);

    Scores scores = {0};
    for (uint32_t time = 7000; time <= 9000; time += 1000)
        scores_add(&scores, "a:b normal,rank=time", (Score){time, .initials = "ABC"});
    shown = ranking_of(times, scores_at(&scores, 0));
    assert_int_equal(scores_at(&scores, 0)->scores[0].points, 7000);
    assert_int_equal(shown.scores[2].points, 7000);
    assert_int_equal(ranking_next(&shown, 7000).margin, 301);
    assert_false(ranking_admits(times, 0));
    scores_free(&scores);
}

TEST(one_press_begins_the_next_game_within_two_seconds)
{
    Cabinet *cabinet = arcade_open("");
    for (int place = 0; place < built_in_game_count; place++) {
        cabinet =
            arcade_restart(cabinet, FORMAT("[cabinet]\nidle_seconds = 0\nlives = 1\ngames = %s",
                                           built_in_games[place]->id));
        arcade_play(cabinet, "a 5 a +right");
        for (int tick = 0; tick < 20000 && !shell_summary(cabinet->shell).ended; tick++)
            arcade_play(cabinet, tick % 70 == 0 ? "+a" : tick % 70 == 35 ? "-a" : "1");
        assert_true(shell_summary(cabinet->shell).ended);
        arcade_play(cabinet, "-right -a 70 a 2");
        assert_string_equal(arcade_screen(cabinet), "game");
    }
    cabinet_close(cabinet);
}

TEST(a_game_that_a_second_player_joined_has_its_own_table)
{
    Cabinet *cabinet = arcade_open(NO_HOUSE "games = shooter\nlives = 1");
    arcade_play(cabinet, "a 5 a 5 2start");
    arcade_let_bot_play(cabinet, 900);
    arcade_play(cabinet, "start back 5");
    const Scores *scores = &cabinet->data.scores;
    assert_int_equal(scores_count(scores), 1);
    assert_contains(scores_at(scores, 0)->name, "players=2");
    cabinet_close(cabinet);
}

TEST(the_continue_screen_offers_a_new_game)
{
    Cabinet *cabinet =
        arcade_open("[cabinet]\nlives = 1\ngames = snake:maze\ncoins_per_credit = 1");
    arcade_play(cabinet, "coin coin a 5 a");
    arcade_wait_for(cabinet, "continue");
    arcade_play(cabinet, "right");
    assert_contains(arcade_text(cabinet), "From the beginning");
    arcade_play(cabinet, "a 2");
    assert_string_equal(arcade_screen(cabinet), "game");
    assert_int_equal(cabinet->data.books.credits, 0);
    cabinet_close(cabinet);
}

TEST(players_choose_the_difficulty_unless_it_is_fixed)
{
    Cabinet *cabinet = arcade_open("");
    arcade_play(cabinet, "a 5 right a 400");
    assert_int_equal(scores_table(&cabinet->data.scores, "dino:arcade hard,edition=2")->count, 1);
    cabinet = arcade_restart(cabinet, "[cabinet]\nfixed_difficulty = on\ndifficulty = easy");
    arcade_play(cabinet, "a 5");
    assert_null(strstr(arcade_text(cabinet), "Difficulty"));
    cabinet_close(cabinet);
}

TEST(the_best_game_is_kept_shown_raced_and_dropped_with_its_score)
{
    Cabinet *cabinet = arcade_open("[cabinet]\ngames = dino:arcade\nattract_seconds = 10");
    uint32_t score = sign_a_dino_score(cabinet);
    cabinet = arcade_restart(cabinet, NULL);
    assert_int_equal(score_of_replay(DINO_REPLAY), score);
    arcade_wait_for(cabinet, "attract");
    arcade_play(cabinet, "400");
    assert_contains(arcade_text(cabinet), FORMAT("Best game: %u by BAA", score));

    arcade_play(cabinet, "b 5 a 5 down right a");
    arcade_let_bot_play(cabinet, 900);
    uint32_t level = status_of(cabinet).seats[0].score;
    assert_contains(arcade_text(cabinet), FORMAT("GHOST %05u", level));
    arcade_play(cabinet, "start back 5 service");
    arcade_choose(cabinet, "Resets/Clear scores");
    arcade_play(cabinet, "right a 5");
    cabinet_close(cabinet);
    assert_int_equal(access(DINO_REPLAY, F_OK), -1);
}

// Both players mash every control, and so pause, join, challenge and continue.
static void mash(Cabinet *cabinet, Random *random, int ticks)
{
    for (; ticks > 0; ticks--) {
        for (int presses = random_below(random, 6) - 3; presses > 0; presses--) {
            int player = random_below(random, PLAYERS);
            Control control = random_below(random, 150) == 0
                                  ? CONTROL_START
                                  : (Control)random_below(random, CONTROL_START);
            cabinet_press(cabinet,
                          (Press){player, control, !(cabinet->held[player] >> control & 1)});
        }
        cabinet_tick(cabinet);
    }
}

TEST(every_stored_replay_gives_its_stored_score)
{
    Cabinet *cabinet = arcade_open("");
    Random random = random_seeded(5, 0);
    for (int place = 0; place < built_in_game_count; place++) {
        const Game *game = built_in_games[place];
        for (int mode = 0; mode < game->mode_count; mode++) {
            cabinet = arcade_restart(
                cabinet, FORMAT("[cabinet]\nlives = 1\nfixed_difficulty = on\ngames = %s:%s",
                                game->id, game->modes[mode].id));
            if (!strstr(game->modes[mode].id, "custom"))
                mash(cabinet, &random, 2500);
        }
    }
    cabinet = arcade_restart(cabinet, "");
    const Scores *scores = &cabinet->data.scores;
    assert_between(scores_count(scores), 12, 200);
    for (int i = 0; i < scores_count(scores); i++)
        assert_int_equal(score_of_replay(FORMAT("state/replays/%s",
                                                replay_file_name(scores_at(scores, i)->name,
                                                                 (char[TABLE_NAME_SIZE + 4]){0}))),
                         scores_at(scores, i)->scores[0].points);
    cabinet_close(cabinet);
}

TEST(the_sample_replay_opens_and_a_cut_one_does_not)
{
    scratch_enter();
    const char *sample = source_path("tests/samples/2/replays/dino-classic-normal.txt");
    assert_int_equal(score_of_replay(sample), 418);
    char *text = duplicate(scratch_read(sample));
    *strstr(text, "end") = '\0';
    scratch_write("cut.txt", text);
    assert_null(cabinet_open(&(Options){.display = DISPLAY_NONE, .inputs = "cut.txt"}));
    free(text);
}

TEST(forgetting_imports_and_undoing_that_leave_replays_alone)
{
    Cabinet *cabinet = arcade_open(NO_HOUSE);
    arcade_play(cabinet, "service");
    arcade_choose(cabinet, "Resets/Forget imports");
    arcade_play(cabinet, "right a 4");
    cabinet = arcade_restart(cabinet, NULL);
    uint32_t score = sign_a_dino_score(cabinet);
    static const char *const errands[] = {"Resets/Undo", "Resets/Forget imports"};
    for (int i = 0; i < COUNT(errands); i++) {
        cabinet = arcade_restart(cabinet, NULL);
        arcade_play(cabinet, "service");
        arcade_choose(cabinet, errands[i]);
        arcade_play(cabinet, "right a 4");
        assert_int_equal(folder_last_number("state/replaced", "", ".zip"), i + 2);
        assert_int_equal(score_of_replay(DINO_REPLAY), score);
    }
    cabinet_close(cabinet);
}

TEST(initials_are_offered_again_until_the_cabinet_has_slept)
{
    Cabinet *cabinet =
        arcade_open(NO_HOUSE "attract_seconds = 0\nidle_seconds = 0\nsleep_minutes = 1");
    sign_a_dino_score(cabinet);
    arcade_wait_for(cabinet, "sleep");
    arcade_play(cabinet, "b 30");
    sign_a_dino_score(cabinet);
    const ScoreTable *table = scores_table(&cabinet->data.scores, "dino:arcade normal,edition=2");
    assert_int_equal(table->count, 2);
    assert_string_equal(table->scores[0].initials, table->scores[1].initials); // each began at AAA
    cabinet_close(cabinet);
}

TEST(past_the_limit_the_longest_replays_go)
{
    Replays replays = {0};
    for (int i = 0; i <= STROKES_IN_ALL / MAX_STROKES; i++) {
        Replay replay = {FORMAT("t%d", i), .entry = catalogue_at(usual_catalogue(), 0)};
        for (int stroke = i; stroke < MAX_STROKES; stroke++)
            tape_add(&replay.tape, (Stroke){0});
        replays_keep(&replays, replay);
    }
    assert_null(replays_find(&replays, "t0"));
    assert_non_null(replays_find(&replays, "t1"));
    replays_free(&replays);
}

TEST(old_tables_stay_and_are_shown_beside_the_new)
{
    Cabinet *cabinet = arcade_open("");
    cabinet_close(cabinet);
    folder_create("state");
    scratch_write("state/scores.txt", "cellcade scores 1\ndino:arcade normal 777 OLD\nend\n");
    cabinet = arcade_restart(NULL, "[cabinet]\nattract_seconds = 10");
    arcade_wait_for(cabinet, "attract");
    arcade_play(cabinet, "1850");
    assert_contains(arcade_text(cabinet), "Under the old rules");
    assert_contains(arcade_text(cabinet), "OLD");
    cabinet_close(cabinet);
}

static bool says_other_rules(const char *recording)
{
    scratch_enter();
    scratch_write("r.txt", recording);
    Cabinet *cabinet = cabinet_open(&(Options){.display = DISPLAY_NONE, .inputs = "r.txt"});
    assert_true(cabinet && cabinet_start(cabinet));
    bool says = strstr(arcade_text(cabinet), "other rules");
    cabinet_close(cabinet);
    return says;
}

TEST(a_recording_says_so_only_if_its_rules_have_changed)
{
    assert_true(says_other_rules("version 1\ngame dino:arcade\n"));
    assert_true(says_other_rules("version 1\n"));
    assert_false(says_other_rules("version 1\ngame dino:classic\n"));
    assert_false(
        says_other_rules(FORMAT("version 2\nrules %d\ngame dino:arcade\n", RULES_VERSION)));
    assert_false(says_other_rules("game dino:arcade\n"));
}

TEST(a_challenge_needs_the_players_consent)
{
    Cabinet *cabinet = arcade_open("[cabinet]\ngames = blocks\ncoins_per_credit = 1");
    arcade_play(cabinet, "coin coin a 5 a 100 up 20 2start 20");
    assert_contains(arcade_text(cabinet), "A challenge!");
    arcade_play(cabinet, "400 start");
    assert_string_equal(arcade_screen(cabinet), "pause");
    assert_string_equal(arcade_mode(cabinet), "marathon");
    assert_int_equal(cabinet->data.books.credits, 1);
    arcade_play(cabinet, "start 5 2start 20 start");
    assert_string_equal(arcade_mode(cabinet), "versus");
    assert_int_equal(cabinet->data.books.credits, 0);
    cabinet_close(cabinet);
}
