#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/program.h"

#include "base/text.h"
#include "platform/storage/files.h"
#include "support/arcade.h"
#include "support/scratch.h"
#include "support/testing.h"

#define HEADLESS "--display none "

static int redirect(int fd, const char *path)
{
    int saved = dup(fd), file = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0644);
    dup2(file, fd);
    close(file);
    return saved;
}

// What it printed is then in the files "out" and "err".
static int run(const char *arguments)
{
    char copy[512] = "cellcade ", *rest = copy, *words[32] = {0};
    int count = 0;
    text_append(copy, sizeof copy, "%s", arguments);
    while (*(words[count] = text_word(&rest)))
        count++;
    fflush(NULL);
    int saved[] = {redirect(STDOUT_FILENO, "out"), redirect(STDERR_FILENO, "err")};
    int status = program_main(count, words);
    for (int i = 0; i < COUNT(saved); i++) {
        dup2(saved[i], STDOUT_FILENO + i);
        close(saved[i]);
    }
    return status;
}

static const char *output_of(const char *arguments)
{
    assert_int_equal(run(arguments), 0);
    return scratch_read("out");
}

TEST(the_summary_says_where_the_game_stands)
{
    scratch_enter();
    assert_string_equal(
        output_of(HEADLESS "--game dino --demo --ticks 600"),
        "screen=game game=dino:arcade ticks=600 score=280 state=playing credits=0\n");
    assert_contains(output_of(HEADLESS "--game dino:classic"), "state=over");
    assert_contains(output_of(HEADLESS "--ticks 0"), "screen=menu");
    assert_contains(output_of("--list-games"), "\ndino:classic ");
}

TEST(a_screenshots_summary_measures_the_game_and_not_the_bezel)
{
    scratch_enter();
    assert_contains(output_of(HEADLESS "--ticks 1 --screenshot s.png --size 704x1280"),
                    " picture=704x1280\n");
    assert_contains(output_of(HEADLESS "--game dino --ticks 1 --screenshot s.png --size 640x1280"),
                    " picture=640x384\n");
}

TEST(bad_usage_is_status_2_and_a_bad_file_status_1)
{
    static const struct {
        const char *arguments, *cause;
        int status;
    } cases[] = {
        {"--frobnicate", "unknown option '--frobnicate'", 2},
        {"--game dino:turbo", "dino:arcade dino:classic", 2},
        {"--ticks -1", "expected a whole number", 2},
        {"--size 10x10", "expected a size", 2},
        {"--seed", "needs a value", 2},
        {HEADLESS "--inputs absent", "absent: cannot read it", 1},
        {HEADLESS "--config absent", "absent: cannot read it", 1},
        {HEADLESS "--ticks 1 --screenshot no/such.png", "no/such.png: cannot write it", 1},
        {HEADLESS "--ticks 1 --record /dev/full", "/dev/full: cannot write it", 1},
        {HEADLESS "--inputs /dev/zero", "larger than the limit", 1},
    };
    scratch_enter();
    for (int i = 0; i < COUNT(cases); i++) {
        assert_int_equal(run(cases[i].arguments), cases[i].status);
        assert_contains(scratch_read("err"), cases[i].cause);
    }
}

TEST(a_report_that_cannot_be_written_fails)
{
    scratch_enter();
    assert_int_equal(symlink("/dev/full", "out"), 0);
    assert_int_equal(run(HEADLESS "--check-config"), 1);
    clearerr(stdout);
    assert_contains(scratch_read("err"), "standard output: No space left");
}

TEST(a_recording_with_too_many_credits_and_a_false_replay_get_one_clear_error)
{
    scratch_enter();
    scratch_write("rich", "version 2\ncredits 4294967295 0\n");
    assert_int_equal(run(HEADLESS "--inputs rich"), 1);
    assert_contains(scratch_read("err"), "rich:2: expected credits");
    folder_create("state/replays");
    scratch_write("state/replays/notes.txt", "hello\n");
    run(HEADLESS "--state-dir state --ticks 1");
    assert_contains(scratch_read("err"), "expected 'replay'");
    assert_null(strstr(scratch_read("err"), "reads up to version"));
}

TEST(a_bad_ini_fails_only_check_config)
{
    scratch_enter();
    scratch_write("bad.ini", "[audio]\nvolume = loud\n");
    assert_contains(output_of(HEADLESS "--config bad.ini --ticks 1"), "screen=menu");
    assert_int_equal(run("--config bad.ini --state-dir state --check-config"), 1);
    assert_contains(scratch_read("err"), "bad.ini:2: ");
    assert_int_equal(access("state", F_OK), -1);
}

TEST(a_recording_of_any_mode_plays_back_to_the_same_picture_and_score)
{
    scratch_enter();
    scratch_write("hard.ini", "[cabinet]\ndifficulty = hard");
    char *modes = duplicate(output_of(HEADLESS "--list-games")), *rest = modes;
    for (char *line; *(line = text_field(&rest, '\n'));) {
        char arguments[200] = HEADLESS
            "--demo --seed 9 --ticks 1500 --config hard.ini --record presses --dump-text --game ";
        text_append(arguments, sizeof arguments, "%s", text_word(&line));
        char *played = duplicate(output_of(arguments));
        assert_string_equal(output_of(HEADLESS "--inputs presses --dump-text"), played);
        free(played);
    }
    free(modes);
}

TEST(the_sample_recording_of_version_1_still_plays)
{
    scratch_enter();
    scratch_write("presses", scratch_read(source_path("tests/samples/1/recording.txt")));
    assert_contains(output_of(HEADLESS "--inputs presses --ticks 100"),
                    "game=dino:arcade ticks=100 score=15 state=playing");
    assert_contains(output_of(HEADLESS "--inputs presses --game dino:classic --ticks 5"),
                    "game=dino:classic");
}

TEST(the_sample_recording_of_version_2_works_the_wizard_and_pauses_twice)
{
    static const char *const moments[][2] = {{"160", "Press down for player 1"},
                                             {"160", "1P up         ABS_Y-"},
                                             {"5301", "screen=pause game=snake:maze"},
                                             {"5400", "screen=game"},
                                             {"5401", "Player 1's controls are unplugged"}};
    scratch_enter();
    scratch_write("presses", scratch_read(source_path("tests/samples/2/recording.txt")));
    output_of(HEADLESS "--inputs presses --record again");
    assert_contains(scratch_read("again"),
                    "\n5 switch +BTN_TOP button unmapped 3 =usb-1.2 =Caf%C3%A9%20Stick%20%231\n");
    for (int i = 0; i < COUNT(moments); i++)
        assert_contains(
            output_of(FORMAT(HEADLESS "--inputs again --dump-text --ticks %s", moments[i][0])),
            moments[i][1]);
}

static void use_sample_levels(const char *id)
{
    char folder[64] = "", ini[PATH_MAX] = "";
    text_append(folder, sizeof folder, "tests/samples/1/%s", id);
    text_append(ini, sizeof ini, "[%s]\nlevels = %s", id, source_path(folder));
    scratch_write("own.ini", ini);
}

TEST(the_sample_levels_of_version_1_still_load)
{
    static const char *const cases[][2] = {
        {"snake", "snake:maze"}, {"shooter", "shooter"}, {"jumper", "jumper:custom"}};
    scratch_enter();
    for (int i = 0; i < COUNT(cases); i++) {
        char arguments[128] = HEADLESS "--config own.ini --dump-text --ticks 90 --game ";
        text_append(arguments, sizeof arguments, "%s", cases[i][1]);
        use_sample_levels(cases[i][0]);
        output_of(HEADLESS "--config own.ini --check-config");
        assert_non_null(strcasestr(output_of(arguments), "Sample"));
    }
}

TEST(check_config_warns_of_a_trap_in_a_jumper_level_which_still_plays)
{
    scratch_enter();
    scratch_write("pit.txt", "version 1\n[picture]\n@....E\n##.###\n##.###\n##.###\n"
                             "##.###\n##.###\n##.###\n######\n");
    scratch_write("own.ini", "[jumper]\nlevels = .");
    assert_contains(output_of(HEADLESS "--config own.ini --check-config"),
                    "pit.txt: a trap at column 3, row 7 of the picture");
    assert_contains(output_of(HEADLESS "--config own.ini --game jumper:custom --ticks 9"),
                    "state=playing");
}

TEST(an_owners_levels_have_their_own_score_tables)
{
    // The sample is a maze, so Snake's classic box is still the built-in one.
    static const char *const cases[][3] = {
        {"snake", "snake:maze", "snake:maze normal,levels=own,edition=2 "},
        {"snake", "snake:classic", "snake:classic normal,edition=2 "},
        {"shooter", "shooter", "shooter:arcade normal,levels=own,edition=2 "},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        char arguments[128] = HEADLESS "--config own.ini --demo --record bot --ticks 1500 --game ";
        text_append(arguments, sizeof arguments, "%s", cases[i][1]);
        scratch_enter();
        use_sample_levels(cases[i][0]);
        output_of(arguments);
        output_of(HEADLESS "--inputs bot --state-dir state");
        assert_string_equal(output_of("--scores --state-dir state"), "");
        char *by_a_player = duplicate(scratch_read("bot"));
        *strstr(by_a_player, "demo\n") = ';';
        scratch_write("player", by_a_player);
        free(by_a_player);
        output_of(HEADLESS "--inputs player --state-dir state");
        assert_contains(output_of("--scores --state-dir state"), cases[i][2]);
    }
}

TEST(a_recording_keeps_a_path_that_looks_like_a_comment)
{
    scratch_enter();
    scratch_write("first",
                  "seed = 4 ; mine\nset snake.levels = “/odd ;place” # gone\n5 p1 +a # go");
    run(HEADLESS "--inputs first --record second");
    assert_contains(scratch_read("second"), "seed 4\n");
    run(HEADLESS "--inputs second");
    assert_contains(scratch_read("err"), "/odd ;place: cannot read the folder");
}

TEST(a_recording_carries_the_credits_that_it_needs)
{
    scratch_enter();
    scratch_write("paid.ini", "[cabinet]\ncoins_per_credit = 1");
    scratch_write("coin", "1 p1 +coin");
    scratch_write("play", "1 p1 +a\n2 p1 +start\n99 p1 -a");
    output_of(HEADLESS "--config paid.ini --state-dir state --inputs coin");
    assert_contains(
        output_of(HEADLESS "--config paid.ini --state-dir state --inputs play --record again"),
        "screen=game");
    assert_contains(output_of(HEADLESS "--inputs again"), "screen=game");

    output_of(HEADLESS "--config paid.ini --state-dir state --inputs play --record refused");
    output_of(HEADLESS "--config paid.ini --state-dir state --inputs coin");
    assert_contains(output_of(HEADLESS "--state-dir state --inputs refused"), "screen=card");
}

TEST(a_bad_recording_names_its_line)
{
    static const char *const cases[][2] = {
        {"1 p1 +a\n2 p3 +a", "presses:2: expected p1 or p2"},
        {"1 p1 jump", "presses:1: expected + or -"},
        {"5 p1 +a\n4 p1 -a", "presses:2: tick 4 comes after tick 5"},
        {"version 3", "presses:1: this Cellcade reads up to version 2"},
        {"1 switch +BTN_A button", "presses:1: expected a switch such as"},
        {"1 condition +rain", "presses:1: a condition, after its + or -, is p1-unplugged,"},
        {"1 interruption now", "presses:1: a line holds one press"},
        {"set cabinet.lives 0", "presses:1: cabinet.lives: expected a whole number from 1 to 9"},
    };
    scratch_enter();
    for (int i = 0; i < COUNT(cases); i++) {
        scratch_write("presses", cases[i][0]);
        assert_int_equal(run(HEADLESS "--inputs presses"), 1);
        assert_contains(scratch_read("err"), cases[i][1]);
    }
}

TEST(a_players_score_is_saved_and_a_bots_is_not)
{
    scratch_enter();
    output_of(HEADLESS "--state-dir state --game dino --demo --ticks 900");
    scratch_write("leave", "300 p1 +back\n301 p1 -back\n302 p1 +back");
    assert_contains(output_of(HEADLESS "--state-dir state --demo --inputs leave"), "screen=menu");
    assert_string_equal(output_of("--state-dir state --scores"), "");
    output_of(HEADLESS "--state-dir state --game dino");
    assert_string_equal(output_of("--state-dir state --scores"),
                        "dino:arcade normal,edition=2 37 ---\n");
}

TEST(tick_counters_that_pass_two_to_the_32_do_no_harm)
{
    Cabinet *cabinet = arcade_open("");
    cabinet->ticks = UINT32_MAX - 100;
    for (int i = 0; i < 10; i++) {
        arcade_play(cabinet, "20");
        assert_contains(arcade_text(cabinet), "PRESS START");
    }
    arcade_play(cabinet, "a start 400");
    assert_string_equal(arcade_screen(cabinet), "gameover");
    cabinet_close(cabinet);
}
