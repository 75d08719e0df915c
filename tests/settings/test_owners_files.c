// The mistakes that people make with files, and what they are told.
#include <sys/stat.h>

#include "platform/storage/owners_files.h"
#include "support/arcade.h"
#include "support/scratch.h"
#include "support/testing.h"

static void assert_told(const char *ini, const char *cause)
{
    Cabinet *cabinet = arcade_restart(NULL, ini);
    assert_true(cabinet->data.problems.count > 0);
    assert_contains(cabinet->data.problems.lines[0], cause);
    cabinet_close(cabinet);
}

TEST(the_cause_is_named)
{
    scratch_enter();
    mkdir("empty", 0755);
    assert_told("[snake]\nlevels = empty", "the folder has no .txt file");
    assert_told("{\\rtf1\\ansi [cabinet]}", "rich-text or Word");
    assert_told("[snake]\nlevels = C:\\levels", "no drive letters");
    // NOLINTNEXTLINE(misc-misleading-bidirectional): it is what is tested
    assert_told("[cabinet]\nlives = \u202e3", "lives = ?3");
    scratch_write("test.ini.txt", "");
    assert_told("", "test.ini.txt:1: this file is not read: rename it to test.ini");
}

TEST(a_far_fetched_spelling_is_not_offered)
{
    Cabinet *cabinet = arcade_open("[cabinet]\nzebra = 1");
    assert_null(strstr(cabinet->data.problems.lines[0], "did you mean"));
    cabinet_close(cabinet);
}

TEST(what_people_really_type_works)
{
    scratch_enter();
    folder_create("mine/snake");
    scratch_write("mine/snake/1.txt",
                  scratch_read(source_path("tests/samples/2/levels/snake/1.txt")));
    Cabinet *cabinet =
        arcade_restart(NULL, "[cabinet]\nlives\u3000= 5\ntitle = \"Bob\" and \"Al\"\nprice = \xa3"
                             "1\n[snake]\nlevels = mine\\snake");
    assert_contains(cabinet->data.problems.remarks, "save it as UTF-8");
    cabinet = arcade_restart(
        cabinet,
        "[cabinet]\nlives\u3000= 5\ntitle = \"Bob\" and \"Al\"\n[snake]\nlevels = mine\\snake");
    assert_int_equal(cabinet->data.problems.count, 0);
    assert_int_equal(data_setting(&cabinet->data, SET_LIVES), 5);
    assert_string_equal(setting_text(&cabinet->data.settings, SET_TITLE), "\"Bob\" and \"Al\"");
    cabinet_close(cabinet);
}

TEST(levels_play_in_the_order_that_people_count)
{
    static const char *const order[] = {"1.txt",   "02.txt",     "3.txt",     "09.txt",
                                        "010.txt", "level1.txt", "Level2.txt"};
    scratch_enter();
    for (int i = 0; i < COUNT(order); i++)
        scratch_write(order[i], "");
    Names names = folder_list(".");
    assert_int_equal(names.count, COUNT(order));
    for (int i = 0; i < COUNT(order); i++)
        assert_string_equal(names.items[i], order[i]);
    names_free(&names);
}

TEST(junk_stops_at_the_total_and_a_pipe_among_the_levels_is_not_waited_for)
{
    static char junk[MEBIBYTE];
    static Problems problems;
    Loader loader = {.problems = &problems};
    scratch_enter();
    memset(junk, 'x', sizeof junk - 1);
    mkfifo("0.txt", 0644);
    for (int i = 1; i <= 20; i++)
        scratch_write(FORMAT("%d.txt", i), junk);
    assert_int_equal(owners_folder_read(&loader, ".", ".txt", false).count, 17);
    assert_contains(problems.lines[0], "17.txt: skipped");
    arena_free(&loader.arena);
}
