#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "support/arcade.h"
#include "support/scratch.h"
#include "support/testing.h"

#define LOSE_AND_SIGN "a start 400 start "

static uint32_t best(const Cabinet *cabinet, const char *table)
{
    return scores_table(&cabinet->data.scores, table)->scores[0].points;
}

static Cabinet *open_over(const char *scores, const char *backup)
{
    scratch_enter();
    mkdir("state", 0755);
    scratch_write("state/scores.txt", scores);
    if (backup)
        scratch_write("state/scores.bak", backup);
    return arcade_restart(NULL, NO_HOUSE);
}

TEST(the_samples_of_version_1_open_whole)
{
    static const char *const files[] = {"scores.txt", "books.txt", "settings.txt"};
    scratch_enter();
    mkdir("state", 0755);
    for (int i = 0; i < COUNT(files); i++) {
        char from[64] = "tests/samples/1/", to[64] = "state/";
        text_append(from, sizeof from, "%s", files[i]);
        text_append(to, sizeof to, "%s", files[i]);
        scratch_write(to, scratch_read(source_path(from)));
    }
    Cabinet *cabinet = arcade_restart(NULL, "[cabinet]\nlives = 2");
    CabinetData *data = &cabinet->data;
    assert_int_equal(data->problems.count, 0);
    assert_int_equal(best(cabinet, "blocks:marathon hard,items=off"), 4000000000);
    assert_string_equal(scores_table(&data->scores, "dino:arcade normal")->scores[1].initials,
                        "---");
    assert_true(data->books.credits == 3 && data->books.odd_coins == 1 &&
                data->books.current.coins == 41);
    assert_int_equal(period_account(&data->books.current, "dino")->seconds, 905);
    assert_int_equal(setting_number(&data->settings, SET_LIVES), 5);
    assert_string_equal(settings_binding(&data->settings, 0, CONTROL_UP)->text, "ABS_X-");

    arcade_play(cabinet, LOSE_AND_SIGN);
    cabinet_close(cabinet);
    assert_contains(scratch_read("state/scores.txt"), "pinball:tilt easy 7 ZZZ\n");
}

TEST(a_damaged_file_is_set_aside_and_the_good_copy_used)
{
    static const char *const damaged[] = {"", "cellcade scores 1\ndino:arcade normal 9 AAA\n",
                                          "cellcade scores 1\nd\xff\nend\n"};
    for (int i = 0; i < COUNT(damaged); i++) {
        Cabinet *cabinet =
            open_over(damaged[i], "cellcade scores 1\r\ndino:arcade normal 500 OLD\r\nend\r\n");
        assert_int_equal(best(cabinet, "dino:arcade normal"), 500);
        assert_contains(arcade_text(cabinet), "1 problem in the set-up");
        cabinet = arcade_restart(cabinet, NULL);
        assert_int_equal(cabinet->data.problems.count, 0);
        assert_int_equal(access("state/scores.txt.damaged-1", F_OK), 0);
        assert_string_equal(scratch_read("state/scores.txt.damaged-1"), damaged[i]);
        cabinet_close(cabinet);
    }
}

TEST(a_file_of_a_newer_version_is_left_alone)
{
    const char *newer = "cellcade scores 9\nsomething else\n";
    Cabinet *cabinet = open_over(newer, NULL);
    arcade_play(cabinet, LOSE_AND_SIGN);
    assert_string_equal(arcade_screen(cabinet), "gameover");
    cabinet_close(cabinet);
    assert_string_equal(scratch_read("state/scores.txt"), newer);

    cabinet = open_over("cellcade scores 1\nend\n", newer);
    assert_contains(cabinet->data.problems.lines[0], "scores.bak: a newer Cellcade");
    cabinet_close(cabinet);
}

TEST(a_folder_that_cannot_be_written_gives_a_warning_and_play_goes_on)
{
    scratch_enter();
    scratch_write("state", "a file in the way");
    Cabinet *cabinet = arcade_restart(NULL, "");
    assert_contains(arcade_text(cabinet), "scores cannot be saved");
    arcade_play(cabinet, LOSE_AND_SIGN);
    assert_true(best(cabinet, "dino:arcade normal,edition=2") > 0);
    cabinet_close(cabinet);
}

TEST(no_warning_hides_another)
{
    scratch_enter();
    scratch_write("state", "a file in the way");
    Cabinet *cabinet = arcade_restart(NULL, "[cabinet]\ntitle = 街机\nlivs = 3");
    dashboard_warn(&cabinet->dashboard, WARNING_CONTROLS, "No stick");
    static const char *const turns[] = {"No stick", "cannot be saved", "in the set-up", "街机"};
    for (int i = 0; i < COUNT(turns); i++) {
        assert_contains(arcade_text(cabinet), turns[i]);
        arcade_play(cabinet, "240");
    }
    cabinet_close(cabinet);
}

TEST(two_running_copies_keep_each_others_scores)
{
    Cabinet *first = arcade_open(NO_HOUSE), *second = arcade_restart(NULL, NULL);
    arcade_play(first, "a start 400 up start");
    arcade_play(second, "a start 400 up up start");
    cabinet_close(first);
    second = arcade_restart(second, NULL);
    assert_int_equal(scores_table(&second->data.scores, "dino:arcade normal,edition=2")->count, 2);
    assert_contains(scratch_read("state/scores.txt"), " BAA\n");
    assert_contains(scratch_read("state/scores.txt"), " CAA\n");
    cabinet_close(second);
}

TEST(two_running_copies_add_up_their_coins_and_credits)
{
    Cabinet *first = arcade_open("[cabinet]\ncoins_per_credit = 1");
    arcade_play(first, "coin*3");
    first = arcade_restart(first, NULL);
    Cabinet *second = arcade_restart(NULL, NULL);
    arcade_play(first, "coin*10 a start");
    cabinet_close(first);
    arcade_play(second, "coin a start");
    second = arcade_restart(second, NULL);
    assert_int_equal(second->data.books.current.coins, 14);
    assert_int_equal(second->data.books.credits, 12);
    assert_int_equal(period_account(&second->data.books.current, "dino")->plays, 2);
    cabinet_close(second);
}

TEST(a_mistake_in_the_ini_does_not_erase_a_service_menu_change)
{
    Cabinet *cabinet = arcade_open("[cabinet]\nlives = 2");
    arcade_play(cabinet, "service down*3 a down*2 right*3");
    cabinet = arcade_restart(cabinet, "[cabnet]\nlives = 2");
    assert_int_equal(setting_number(&cabinet->data.settings, SET_LIVES), 5);
    cabinet = arcade_restart(cabinet, "[cabinet]\nlives = 2");
    assert_int_equal(setting_number(&cabinet->data.settings, SET_LIVES), 5);
    cabinet = arcade_restart(cabinet, "");
    assert_int_equal(setting_number(&cabinet->data.settings, SET_LIVES), 3);
    cabinet_close(cabinet);
}

TEST(a_service_menu_change_wins_until_the_owner_edits_that_key)
{
    Cabinet *cabinet = arcade_open("[cabinet]\nlives = 2");
    arcade_play(cabinet, "service down*3 a down*2 right*3");
    cabinet = arcade_restart(cabinet, "[cabinet]\nlives = 2\ntitle = Another");
    assert_int_equal(setting_number(&cabinet->data.settings, SET_LIVES), 5);
    cabinet = arcade_restart(cabinet, "[cabinet]\nlives = 4");
    assert_int_equal(setting_number(&cabinet->data.settings, SET_LIVES), 4);
    cabinet = arcade_restart(cabinet, "[cabinet]\nlives = 2");
    assert_int_equal(setting_number(&cabinet->data.settings, SET_LIVES), 2);
    cabinet_close(cabinet);
}

static void copy_samples(int version)
{
    scratch_enter();
    mkdir("state", 0755);
    for (StatePart part = 0; part < STATE_PARTS; part++) {
        const char *name = state_formats[part].name;
        const char *text =
            scratch_read(source_path(FORMAT("tests/samples/%d/%s.txt", version, name)));
        scratch_write(FORMAT("state/%s.txt", name), text);
        scratch_write(FORMAT("state/%s.bak", name), text);
    }
}

TEST(the_samples_of_version_2_open_whole)
{
    copy_samples(2);
    Cabinet *cabinet = arcade_restart(NULL, "");
    const Books *books = &cabinet->data.books;
    assert_int_equal(cabinet->data.problems.count, 0);
    assert_int_equal(best(cabinet, "blocks:marathon hard,items=off"), 4000000000);
    assert_true(books->credits == 3 && books->current.number == 2 && books->lifetime.coins == 41);
    assert_string_equal(books->closed[0].closed, "2026-12-01");
    assert_int_equal(period_read(&books->closed[0], "dino").seconds, 905);
    assert_int_equal(data_setting(&cabinet->data, SET_LIVES), 5);
    cabinet_close(cabinet);
}

TEST(a_run_that_does_not_see_the_ini_is_no_edit)
{
    Cabinet *cabinet = arcade_open("[cabinet]\ncoins_per_credit = 1");
    arcade_play(cabinet, "service down*3 a right*3");
    cabinet_close(cabinet);
    cabinet = cabinet_open(&(Options){.display = DISPLAY_NONE, .state_dir = "state"});
    assert_true(cabinet_start(cabinet));
    arcade_play(cabinet, "service down*3 a down*2 right");
    cabinet = arcade_restart(cabinet, NULL);
    assert_int_equal(data_setting(&cabinet->data, SET_COINS_PER_CREDIT), 4);
    cabinet = arcade_restart(cabinet, "[cabinet]\ncoins_per_credit = 2");
    assert_int_equal(data_setting(&cabinet->data, SET_COINS_PER_CREDIT), 2);
    cabinet_close(cabinet);
}

TEST(a_hand_edit_is_taken_and_unknown_lines_and_large_counts_are_kept)
{
    copy_samples(2);
    scratch_write("state/books.txt", "cellcade books 2\ncoins 4294967295\ntickets 7\nend\n");
    scratch_write("state/settings.txt", "cellcade settings 2\nlater.key\t[1]\nend\n");
    unlink("state/scores.bak");
    Cabinet *cabinet = arcade_restart(NULL, "");
    assert_int_equal(cabinet->data.problems.count, 1);
    assert_contains(cabinet->data.problems.lines[0], "scores.bak: the file is missing");
    arcade_play(cabinet, "coin service down*3 a right");
    cabinet_close(cabinet);
    assert_contains(scratch_read("state/books.bak"), "\ncoins 4294967296\n");
    assert_contains(scratch_read("state/books.bak"), "\ntickets 7\nend crc32=");
    assert_contains(scratch_read("state/settings.bak"), "\nlater.key\t[1]\n");
    assert_contains(scratch_read("state/scores.bak"), "4000000000");
}

TEST(thousands_of_tables_are_all_kept)
{
    Cabinet *cabinet = arcade_open("");
    for (int i = 0; i < 5000; i++)
        scores_add(&cabinet->data.scores, FORMAT("game%d:mode normal", i),
                   (Score){.points = 1, "AAA"});
    arcade_play(cabinet, LOSE_AND_SIGN);
    cabinet = arcade_restart(cabinet, NULL);
    assert_int_equal(scores_count(&cabinet->data.scores), 5001);
    cabinet_close(cabinet);
}
