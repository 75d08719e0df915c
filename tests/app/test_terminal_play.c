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

static Session begin(unsigned short cols, unsigned short rows)
{
    scratch_enter();
    scratch_write("quiet.ini", "[audio]\ndevice = none");
    alarm(PATIENCE_SECONDS);
    Session session;
    session.child = forkpty(&session.fd, NULL, NULL, &(struct winsize){rows, cols, 0, 0});
    assert_true(session.child >= 0);
    if (session.child == 0) {
        char line[] = "cellcade --display terminal --config quiet.ini --state-dir state";
        char *rest = line, *words[8] = {0};
        int count = 0;
        while (rest)
            words[count++] = strsep(&rest, " ");
        signals_catch(devices_restore); // as main() does
        _exit(program_main(count, words));
    }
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

TEST(a_small_terminal_is_told_its_size_and_each_resize_repaints)
{
    Session session = begin(60, 20);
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
    int status;
    struct termios modes;
    assert_int_equal(waitpid(session.child, &status, 0), session.child);
    assert_int_equal(status, 0);
    assert_true(tcgetattr(session.fd, &modes) == 0 && modes.c_lflag & ECHO);
    close(session.fd);
}
