// A venue, run from the panel.
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "records/csv.h"
#include "records/restore.h"
#include "support/arcade.h"
#include "support/scratch.h"
#include "support/testing.h"

#define assert_screen(name) assert_string_equal(arcade_screen(cabinet), name)
#define assert_shows(text) assert_contains(arcade_text(cabinet), text)
#define PAID "[cabinet]\ncoins_per_credit = 1\n"
#define YES "right a 4 "

static void copy_sample(const char *name, const char *to)
{
    scratch_write(to, scratch_read(source_path(FORMAT("tests/samples/%s", name))));
}

static Cabinet *with_stick(Cabinet *cabinet)
{
    mkdir("stick", 0755);
    cabinet_note(cabinet, CONDITION_STICK, true);
    return cabinet;
}

static void open_service(Cabinet *cabinet, const char *path)
{
    while (strcmp(arcade_screen(cabinet), "menu") != 0)
        arcade_play(cabinet, "back");
    arcade_play(cabinet, "service");
    arcade_choose(cabinet, path);
}

TEST(an_idle_game_counts_down_before_it_ends_and_a_press_saves_it)
{
    Cabinet *cabinet = arcade_open(
        PAID "games = blocks\nattract_seconds = 10\nidle_seconds = 20\nsleep_minutes = 1");
    arcade_play(cabinet, "coin a a 1190");
    assert_null(strstr(arcade_text(cabinet), "Still there?"));
    arcade_play(cabinet, "200");
    assert_shows("the game ends in 7");
    arcade_play(cabinet, "left 1790");
    assert_screen("game");
    arcade_play(cabinet, "10");
    assert_screen("attract");

    cabinet = arcade_restart(cabinet, "[cabinet]\nidle_seconds = 0\nsleep_minutes = 1");
    arcade_play(cabinet, "a a 5 start 20000");
    assert_screen("pause");
    cabinet_close(cabinet);
}

TEST(the_service_button_leaves_any_page)
{
    static const char *const pages[] = {"About", "Bookkeeping", "Resets", "USB stick/Back up"};
    Cabinet *cabinet = with_stick(arcade_open(""));
    for (int i = 0; i < COUNT(pages); i++) {
        open_service(cabinet, pages[i]);
        arcade_play(cabinet, "30 service");
        assert_screen("menu");
    }
    cabinet_close(cabinet);
}

TEST(a_lock_code_is_asked_for_twice_and_b_cancels)
{
    Cabinet *cabinet = arcade_open("");
    const Settings *settings = &cabinet->data.settings;
    open_service(cabinet, "Controls/Lock code");
    arcade_play(cabinet, "up b a up start down start");
    assert_shows("The two codes differed");
    assert_false(settings_are_locked(settings));
    arcade_play(cabinet, "left a start left a start");
    assert_string_equal(setting_text(settings, SET_SERVICE_CODE), "left a");
    assert_shows(" set ");
    arcade_play(cabinet, "a start b");
    assert_true(settings_are_locked(settings));
    arcade_play(cabinet, "a start start");
    assert_false(settings_are_locked(settings));
    cabinet_close(cabinet);
}

TEST(the_price_shows_beside_the_call_for_a_coin)
{
    Cabinet *cabinet = arcade_open(PAID "price = 50p %s\nattract_seconds = 5");
    assert_shows("INSERT COIN · 50p %s");
    arcade_play(cabinet, "a");
    assert_shows("INSERT COIN · 50p %s");
    arcade_play(cabinet, "400");
    assert_screen("attract");
    assert_shows("INSERT COIN · 50p %s");
    cabinet_close(cabinet);
}

TEST(test_coins_and_service_credits_are_booked_apart_and_nothing_rewinds_the_meter)
{
    Cabinet *cabinet = arcade_open(PAID);
    const Books *books = &cabinet->data.books;
    open_service(cabinet, "Controls/Input test");
    arcade_play(cabinet, "coin*5 +b 130 -b");
    open_service(cabinet, "Coins and play/Add a service credit");
    arcade_play(cabinet, "service coin*2 a a 60 back");
    assert_true(books->current.coins == 2 && books->current.test_coins == 5 &&
                books->current.service_credits == 1);
    assert_true(books->credits == 2 && period_total(&books->current).coins == 0);

    cabinet_tell(cabinet, FACT_DATE, "2027-01-02");
    cabinet_count_running(cabinet, 7300);
    open_service(cabinet, "Bookkeeping");
    arcade_play(cabinet, "a " YES "coin left");
    assert_shows("Period 1, collected on 2027-01-02: 2 h");
    open_service(cabinet, "Resets/Clear bookkeeping");
    arcade_play(cabinet, YES);
    cabinet = arcade_restart(cabinet, NULL);
    assert_true(cabinet->data.books.current.coins == 0 && cabinet->data.books.closed[0].coins == 2);
    assert_int_equal(cabinet->data.books.lifetime.coins, 3);
    cabinet_close(cabinet);
}

TEST(the_last_52_periods_are_kept)
{
    Cabinet *cabinet = arcade_open(PAID);
    open_service(cabinet, "Bookkeeping");
    for (int period = 1; period <= 60; period++)
        arcade_play(cabinet, FORMAT("coin*%d a " YES, period));
    cabinet = arcade_restart(cabinet, NULL);
    const Books *books = &cabinet->data.books;
    assert_true(books->closed_count == 52 && books->closed[0].number == 9 &&
                books->closed[51].coins == 60);
    assert_int_equal(books->lifetime.coins, 60 * 61 / 2);
    cabinet_close(cabinet);
}

TEST(one_score_can_be_deleted_and_one_table_cleared)
{
    Cabinet *cabinet = arcade_open("");
    for (uint32_t points = 1; points <= 3; points++) {
        scores_add(&cabinet->data.scores, "dino:arcade normal", (Score){.points = points, "AAA"});
        scores_add(&cabinet->data.scores, "gone:away easy", (Score){.points = points, "BBB"});
    }
    open_service(cabinet, "Scores/Dino/ 2  AAA");
    arcade_play(cabinet, YES);
    open_service(cabinet, "Scores/gone:away/Clear this table");
    arcade_play(cabinet, YES);
    cabinet_close(cabinet);
    assert_contains(scratch_read("state/scores.txt"),
                    "2\ndino:arcade normal 3 AAA\ndino:arcade normal 1 AAA\nend");
}

TEST(a_backup_moves_to_another_cabinet_and_the_restore_can_be_undone)
{
    Cabinet *cabinet = with_stick(arcade_open(PAID "lives = 2"));
    arcade_play(cabinet, "coin*3 a start 400 up start");
    open_service(cabinet, "Coins and play/Lives");
    arcade_play(cabinet, "right*3");
    open_service(cabinet, "USB stick/Back up");
    assert_shows("Saved as cellcade-backup-1.zip");
    char *scores = store_print(&cabinet->data, STATE_SCORES);
    cabinet_close(cabinet);

    assert_int_equal(folder_remove("state"), 0);
    cabinet = with_stick(arcade_restart(NULL, PAID "lives = 9"));
    arcade_play(cabinet, "coin*10");
    open_service(cabinet, "USB stick/Restore/cellcade-backup-1.zip");
    assert_shows("Restore this backup?");
    assert_int_equal(cabinet->data.books.credits, 10);
    arcade_play(cabinet, YES);
    assert_shows("Restored from cellcade-backup-1.zip");
    cabinet = arcade_restart(cabinet, NULL);
    assert_int_equal(data_setting(&cabinet->data, SET_LIVES), 5);
    assert_contains(scratch_read("state/scores.txt"), scores);
    assert_true(*scores && cabinet->data.books.credits == 2 &&
                cabinet->data.books.lifetime.coins == 10);

    open_service(cabinet, "Resets/Undo");
    arcade_play(cabinet, YES);
    assert_true(cabinet->data.books.credits == 10 && data_setting(&cabinet->data, SET_LIVES) == 9);
    free(scores);
    cabinet_close(cabinet);
}

TEST(a_restore_that_a_power_cut_interrupted_is_finished_at_the_next_start)
{
    Bundle backup = {0};
    cabinet_close(arcade_open(""));
    assert_null(backup_read(&backup, source_path("tests/samples/2/backup.zip")));
    assert_null(backup_write(&backup, "state", "restoring.zip"));
    bundle_free(&backup);
    Cabinet *cabinet = arcade_restart(NULL, NULL);
    assert_int_equal(cabinet->data.problems.count, 0);
    assert_int_equal(cabinet->data.books.credits, 3);
    assert_string_equal(setting_text(&cabinet->data.settings, SET_TITLE), "The Dog and Duck");
    assert_int_not_equal(access("state/restoring.zip", F_OK), 0);
    cabinet_close(cabinet);
}

TEST(a_stick_that_is_missing_pulled_or_holds_rubbish_changes_nothing)
{
    Cabinet *cabinet = arcade_open(PAID);
    arcade_play(cabinet, "coin");
    open_service(cabinet, "USB stick/Back up");
    assert_shows("Plug in a USB stick");
    cabinet_note(cabinet, CONDITION_STICK, true);
    open_service(cabinet, "USB stick/Back up");
    assert_shows("The stick was pulled out");
    open_service(with_stick(cabinet), "USB stick/Restore");
    assert_shows("the stick has no file like");
    scratch_write("stick/cellcade-backup-1.zip", "PK\3\4 and no more");
    open_service(cabinet, "USB stick/Restore/cellcade");
    arcade_play(cabinet, YES);
    assert_shows("the file is damaged");
    assert_int_equal(cabinet->data.books.credits, 1);
    cabinet_close(cabinet);
}

TEST(an_import_is_checked_first_and_adds_to_the_earlier_ones)
{
    Cabinet *cabinet = with_stick(arcade_open("[cabinet]\nlives = 2"));
    scratch_write("stick/CELLCADE.INI", "[cabinet]\r\nlives = 4\r\nlivs = 1");
    open_service(cabinet, "USB stick/Import");
    assert_shows(" cellcade.ini:3: [cabinet] has no key 'livs'");
    assert_int_not_equal(access("state/imported", F_OK), 0);
    arcade_play(cabinet, "a " YES);
    assert_int_equal(data_setting(&cabinet->data, SET_LIVES), 4);

    unlink("stick/CELLCADE.INI");
    folder_create("stick/Levels/Snake");
    copy_sample("2/levels/snake/1.txt", "stick/Levels/Snake/1.txt");
    open_service(cabinet, "USB stick/Import");
    arcade_play(cabinet, "a " YES);
    cabinet = arcade_restart(cabinet, NULL);
    assert_true(choice_is_offered(catalogue_choose(&cabinet->data.catalogue, "snake:custom")));
    assert_int_equal(data_setting(&cabinet->data, SET_LIVES), 4);

    open_service(cabinet, "Resets/Forget imports");
    arcade_play(cabinet, YES);
    assert_int_equal(data_setting(&cabinet->data, SET_LIVES), 2);
    cabinet_close(cabinet);
}

TEST(an_import_shows_each_command_that_it_would_add)
{
    Cabinet *cabinet = with_stick(arcade_open("[program old]\ncommand = known --already"));
    folder_create("stick/Programs");
    scratch_write("stick/Programs/new.ini", "[program new]\ncommand = surprise 'two words'");
    scratch_write("stick/cellcade.ini", "[program same]\ncommand = known --already\n"
                                        "[program nes]\ncommand = usurper");
    open_service(cabinet, "USB stick/Import");
    assert_shows("New commands: 2.");
    assert_shows("new: will run surprise 'two words'");
    assert_shows("nes: will run usurper");
    assert_null(catalogue_find(&cabinet->data.catalogue, "program:new"));
    arcade_play(cabinet, "a " YES);
    assert_non_null(catalogue_find(&cabinet->data.catalogue, "program:new"));

    Lines many = {0};
    for (int i = 0; i <= PROBLEMS_KEPT; i++)
        lines_add(&many, FORMAT("[program p%d]\ncommand = run %d", i, i));
    scratch_write("stick/cellcade.ini", lines_text(&many));
    lines_free(&many);
    open_service(cabinet, "USB stick/Import");
    assert_shows("more commands than");
    cabinet_close(cabinet);
}

TEST(exports_and_reports_are_numbered_and_text_stays_text)
{
    Cabinet *cabinet = with_stick(arcade_open("[cabinet]\nlivs = 1"));
    period_account(&cabinet->data.books.current, "=cmd|\"x\",1")->plays = 4;
    scratch_write("stick/cellcade-books-7.csv", "old");
    open_service(cabinet, "USB stick/Export");
    assert_contains(scratch_read("stick/cellcade-books-8.csv"),
                    "\n1,\"'=cmd|\"\"x\"\",1\",4,0,0\n");
    assert_contains(scratch_read("stick/cellcade-scores-1.csv"), "table,rank");
    open_service(cabinet, "USB stick/Save a report");
    assert_contains(scratch_read("stick/cellcade-report-1.txt"), "FAULT: test.ini:2");
    assert_contains(scratch_read("stick/cellcade-report-1.txt"), "Log\n");
    cabinet_close(cabinet);
}

TEST(a_reload_waits_for_the_game_and_keeps_what_could_not_be_saved)
{
    scratch_enter();
    scratch_write("state", "a file in the way");
    Cabinet *cabinet = arcade_restart(NULL, PAID);
    arcade_play(cabinet, "coin*3 a a");
    scratch_write("test.ini", PAID "title = New");
    cabinet_ask_reload(cabinet);
    arcade_play(cabinet, "30");
    assert_screen("game");
    arcade_play(cabinet, "back back");
    assert_string_equal(setting_text(&cabinet->data.settings, SET_TITLE), "New");
    assert_int_equal(cabinet->data.books.credits, 2);

    unlink("test.ini");
    open_service(cabinet, "Reload");
    assert_shows("test.ini: cannot read it");
    arcade_play(cabinet, "b");
    assert_shows("Service menu");
    cabinet_close(cabinet);
}

TEST(dropped_in_levels_are_a_mode_of_their_own_and_strays_are_named)
{
    scratch_enter();
    folder_create("levels/snake");
    folder_create("levels/shooter");
    copy_sample("2/levels/snake/1.txt", "levels/snake/1.txt");
    copy_sample("2/levels/snake/1.txt", "levels/2.txt");
    Cabinet *cabinet = arcade_restart(NULL, "");
    const Entry *snake = catalogue_find(&cabinet->data.catalogue, "snake");
    assert_true(choice_is_offered(catalogue_choose(&cabinet->data.catalogue, "snake:custom")));
    assert_false(choice_is_offered(catalogue_choose(&cabinet->data.catalogue, "shooter:custom")));
    assert_int_equal(game_levels(snake->game, snake->content, 0), LEVELS_BUILT_IN);
    assert_int_equal(cabinet->data.problems.count, 1);
    assert_contains(cabinet->data.problems.lines[0], "levels/2.txt: this is not read");
    cabinet_close(cabinet);
}
