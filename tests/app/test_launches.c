// Real programs on a real pty, with shell scripts for games.
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/runner.h"
#include "platform/storage/files.h"
#include "support/arcade.h"
#include "support/scratch.h"
#include "support/testing.h"

static Runner runner;

static void follow(Cabinet *cabinet, const ShellOutput *output)
{
    (void)cabinet;
    runner_follow(&runner, &output->program);
    if (runner.stage != RUNNER_IDLE)
        usleep(1000000 / TICKS_PER_SECOND);
}

static Cabinet *start_in_scratch(const char *keys, const char *presses)
{
    Cabinet *cabinet = arcade_restart(
        NULL, FORMAT("[cabinet]\ncoins_per_credit = 1\ngames = program:p\n[program p]\n%s", keys));
    runner = (Runner){.cabinet = cabinet};
    arcade_follower = follow;
    arcade_play(cabinet, presses);
    return cabinet;
}

static Cabinet *start(const char *script, const char *keys)
{
    scratch_enter();
    scratch_write("game", script);
    return start_in_scratch(FORMAT("command = sh game\n%s", keys), "coin a a");
}

static void wait_to_see(Cabinet *cabinet, const char *text)
{
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND && !strstr(arcade_text(cabinet), text); tick++)
        arcade_play(cabinet, "1");
    assert_contains(arcade_text(cabinet), text);
}

static void leave(Cabinet *cabinet)
{
    arcade_play(cabinet, "back");
    arcade_wait_for(cabinet, "menu");
    runner_close(&runner);
    cabinet_close(cabinet);
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1);
}

TEST(controls_arrive_as_the_keys_that_the_program_asked_for)
{
    Cabinet *cabinet = start("stty raw -echo; printf '\\033[?1h%s %s.' $TERM \"$(stty size)\"\n"
                             "head -c 7 | od -An -c | tr -d ' '; sleep 99",
                             "columns = 100\nrows = 30\na = Space\nb = é\nh = Enter");
    wait_to_see(cabinet, "screen-256color 30 100.");
    arcade_play(cabinet, "up a c b 2h");
    wait_to_see(cabinet, "033OA303251\\r");
    leave(cabinet);
}

TEST(colours_lines_and_wide_characters_reach_the_cells)
{
    Cabinet *cabinet = start("printf '\\033(0lqk\\033(B\\033[48;2;1;2;3m\\350'; sleep 0.1\n"
                             "printf '\\241\\227!'; sleep 99",
                             "");
    wait_to_see(cabinet, "┌─┐街!");
    assert_int_equal(cabinet->dashboard.terminal->cells[5].paper, RGB(0x010203));
    leave(cabinet);
}

TEST(a_files_name_is_one_argument_whatever_is_in_it)
{
    scratch_enter();
    folder_create("roms");
    scratch_write("roms/-a b;$(touch x)'.rom", "");
    scratch_write("game", "echo \"$#:${1##*/}\"; sleep 99");
    Cabinet *cabinet = start_in_scratch("command = sh game\nfiles = roms/*", "coin a 4 a a");
    wait_to_see(cabinet, "1:-a b;$(touch x)'.rom");
    leave(cabinet);
}

TEST(a_failure_names_its_cause_and_gives_the_credit_back)
{
    static const char *const cases[][2] = {
        {"command = no-such-game", "no-such-game was not found"},
        {"command = /dev/null", "cannot be run: Permission denied"},
        {"command = sh -c 'echo No ROM; exit 3'", "sh exited with status 3"},
        {"command = sh -c 'echo No ROM; exit 3'", "No ROM"},
        {"command = sh -c 'ulimit -c 0; kill -SEGV $$'", "crashed: Segmentation fault"},
        {"command = true\nkind = screen", "needs a cabinet's own screen"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        scratch_enter();
        Cabinet *cabinet = start_in_scratch(cases[i][0], "coin a a");
        wait_to_see(cabinet, "Your credit is back");
        assert_contains(arcade_text(cabinet), cases[i][1]);
        assert_int_equal(cabinet->data.books.credits, 1);
        leave(cabinet);
    }
}

TEST(a_stubborn_program_is_killed_with_all_that_it_started)
{
    Cabinet *cabinet = start("trap '' TERM HUP; (setsid sleep 99 & echo $! >orphan)\n"
                             "echo ready; while :; do sleep 1; done",
                             "");
    wait_to_see(cabinet, "ready");
    pid_t orphan = (pid_t)strtol(scratch_read("orphan"), NULL, 10);
    assert_int_equal(kill(orphan, 0), 0);
    arcade_play(cabinet, "back");
    wait_to_see(cabinet, "would not stop");
    assert_int_equal(kill(orphan, 0), -1);
    assert_int_equal(cabinet->data.books.credits, 0);
    leave(cabinet);
}

TEST(pause_stops_the_process)
{
    Cabinet *cabinet =
        start("echo $$ >pid; echo ready; read x; echo thawed; sleep 99", "a = Enter");
    wait_to_see(cabinet, "ready");
    const char *stat = FORMAT("/proc/%ld/stat", strtol(scratch_read("pid"), NULL, 10));
    arcade_play(cabinet, "start");
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND && !strstr(scratch_read(stat), ") T"); tick++)
        arcade_play(cabinet, "1");
    assert_contains(scratch_read(stat), ") T");
    arcade_play(cabinet, "a 5 a");
    wait_to_see(cabinet, "thawed");
    leave(cabinet);
}

TEST(output_that_is_fatal_to_libvterm_is_survived)
{
    static const char *const outputs[] = {
        "printf '\\033[5b'",
        "printf '\\033c\\033[5b'",
        "printf '\\314\\201\\033[9b'",
        "printf '\\033[1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1m'",
        "printf 'x\\033[2147483647b\\033[2147483647@\\033[2147483647S\\033[2147483647I'",
        "yes \"$(printf '\\033[6n\\033[c')\" | head -c 300000",
    };
    for (int i = 0; i < COUNT(outputs); i++) {
        Cabinet *cabinet = start(
            FORMAT("stty raw -echo; %s; printf '\\033[H\\033[2Jalive'; sleep 99", outputs[i]), "");
        wait_to_see(cabinet, "alive");
        leave(cabinet);
    }
}

TEST(a_flood_can_be_left)
{
    Cabinet *cabinet = start("yes flood", "");
    wait_to_see(cabinet, "flood");
    leave(cabinet);
}
