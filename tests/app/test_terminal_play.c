// The whole program in a pseudo-terminal.
#include <pty.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/devices.h"
#include "cli/program.h"
#include "platform/system/signals.h"
#include "support/scratch.h"
#include "support/testing.h"

enum { PATIENCE_SECONDS = 120 };

typedef struct {
    int fd;
    pid_t child;
} Session;

static void run_program(const char *arguments)
{
    char *rest =
        FORMAT("cellcade --display terminal --config quiet.ini --state-dir state %s", arguments);
    char *words[16] = {0};
    int count = 0;
    while (*rest)
        words[count++] = text_word(&rest);
    signals_catch(devices_restore); // as main() does
    _exit(program_main(count, words));
}

static Session begin(unsigned short cols, unsigned short rows, void (*run)(const char *),
                     const char *arguments)
{
    scratch_enter();
    scratch_write("quiet.ini", "[audio]\ndevice = none");
    alarm(PATIENCE_SECONDS);
    Session session;
    session.child = forkpty(&session.fd, NULL, NULL, &(struct winsize){rows, cols, 0, 0});
    assert_true(session.child >= 0);
    if (session.child == 0)
        run(arguments);
    return session;
}

static void wait_to_see(Session session, const char *text)
{
    for (const char *wanted = text; *wanted;) {
        char byte;
        if (read(session.fd, &byte, 1) != 1)
            fail_msg("it ended without showing '%s'", text);
        wanted = byte == *wanted ? wanted + 1 : text + (byte == *text);
    }
}

static void resize(Session session, unsigned short cols, unsigned short rows)
{
    assert_int_equal(ioctl(session.fd, TIOCSWINSZ, &(struct winsize){rows, cols, 0, 0}), 0);
}

static void expect_clean_exit(Session session)
{
    int status;
    assert_int_equal(waitpid(session.child, &status, 0), session.child);
    assert_int_equal(status, 0);
    close(session.fd);
}

TEST(a_small_terminal_is_told_its_size_and_each_resize_repaints)
{
    Session session = begin(60, 20, run_program, "");
    wait_to_see(session, "60x20, needs 80x24");
    resize(session, 100, 30);
    wait_to_see(session, "Blocks");
    resize(session, 80, 23);
    wait_to_see(session, "80x23, needs 80x24");
    resize(session, 80, 24);
    wait_to_see(session, "Blocks");

    // Ctrl-C gives the terminal back as it was.
    assert_int_equal(write(session.fd, "\003", 1), 1);
    wait_to_see(session, "\033[?1049l");
    struct termios modes;
    assert_int_equal(waitid(P_PID, (id_t)session.child, &(siginfo_t){0}, WEXITED | WNOWAIT), 0);
    assert_true(tcgetattr(session.fd, &modes) == 0 && modes.c_lflag & ECHO);
    expect_clean_exit(session);
}

TEST(a_terminal_that_reads_nothing_stops_neither_the_game_nor_a_signal)
{
    Session session = begin(80, 24, run_program, "--game shooter --demo --record played");
    while (!*scratch_read("played")) // until the bot's presses have filled a buffer
        usleep(10000);
    kill(session.child, SIGTERM);
    expect_clean_exit(session);
}

static void continue_until_stopped(pid_t job)
{
    kill(job, SIGCONT);
    waitpid(job, NULL, WUNTRACED);
}

// Job control, as in a shell: Ctrl-Z, "bg", "fg", and then Ctrl-Z and "kill".
static void run_as_a_job(const char *arguments)
{
    signal(SIGTTOU, SIG_IGN);
    pid_t job = fork();
    setpgid(job, 0);
    tcsetpgrp(STDIN_FILENO, job ? job : getpid());
    if (job == 0) {
        signal(SIGTTOU, SIG_DFL);
        run_program(arguments);
    }
    waitpid(job, NULL, WUNTRACED);
    tcsetpgrp(STDIN_FILENO, getpgrp());
    dprintf(STDOUT_FILENO, "[bg");
    continue_until_stopped(job);
    dprintf(STDOUT_FILENO, "]");
    tcsetpgrp(STDIN_FILENO, job);
    continue_until_stopped(job);
    tcsetpgrp(STDIN_FILENO, getpgrp());
    kill(job, SIGTERM);
    kill(job, SIGCONT);
    int status;
    _exit(waitpid(job, &status, WUNTRACED) != job || status != 0);
}

TEST(in_the_background_it_leaves_the_screen_to_the_shell)
{
    Session session = begin(80, 24, run_as_a_job, "");
    wait_to_see(session, "Blocks");
    assert_int_equal(write(session.fd, "\032", 1), 1);
    wait_to_see(session, "\033[?1049l[bg]\033[?1049h");
    wait_to_see(session, "Blocks");
    assert_int_equal(write(session.fd, "\032", 1), 1);
    wait_to_see(session, "\033[?1049l");
    expect_clean_exit(session);
}
