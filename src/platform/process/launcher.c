#include "platform/process/launcher.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "platform/process/emulator.h"
#include "platform/process/installed.h"
#include "platform/storage/files.h"
#include "platform/system/clock.h"
#include "platform/system/systemd.h"

#define TIME_TO_STOP (3 * SECOND)
#define TIME_FOR_LAST_GRID SECOND

enum { EMULATOR_NICENESS = 5, LONGEST_WAIT_MS = 200 };

typedef struct {
    int link, children; // the second is readable when one has ended
    pid_t program, emulator;
    int status;
    EmulatorSetup terminal;
    int keys;
} Launcher;

static void mask_signals(int how)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(how, &all, NULL);
}

static void become_program(LaunchOrder *order)
{
    char **words = allocate((size_t)order->word_count + 1, sizeof *words), *word = order->words;
    for (int i = 0; i < order->word_count; i++, word += strlen(word) + 1)
        words[i] = word;
    // It is in ncurses-base, has colour, and does without the "repeat" that xterm's would use.
    setenv("TERM", "screen-256color", true);
    setenv("PATH", program_search_path(), true);
    setenv("LANG", "C.UTF-8", false);
    if (*order->sound_card)
        setenv("ALSA_CARD", order->sound_card, true);
    unsetenv("LINES");
    unsetenv("COLUMNS");
    unsetenv("NOTIFY_SOCKET");
    const char *home = getenv("HOME");
    if (chdir(order->folder) != 0 && home)
        (void)!chdir(home);
    mask_signals(SIG_UNBLOCK);
    execvp(order->words, words);
}

// Returns 0 or an errno. The terminal's own end stays open here, so that it never hangs up.
static int start_program(Launcher *launcher, LaunchOrder *order)
{
    struct winsize size = {(unsigned short)order->rows, (unsigned short)order->cols, 0, 0};
    int pty, tty, report[2], error = 0;
    if (openpty(&pty, &tty, NULL, NULL, &size) != 0 || pipe2(report, O_CLOEXEC) != 0)
        return errno;
    fcntl(pty, F_SETFD, FD_CLOEXEC);
    fcntl(pty, F_SETFL, O_NONBLOCK);
    launcher->terminal.pty = pty;
    launcher->program = fork();
    if (launcher->program == 0) {
        setsid();
        ioctl(tty, TIOCSCTTY, 0);
        for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
            dup2(tty, fd);
        close(tty);
        become_program(order);
        _exit(write(report[1], &errno, sizeof errno) > 0);
    }
    if (launcher->program < 0)
        return errno;
    close(report[1]);
    (void)!read(report[0], &error, sizeof error);
    close(report[0]);
    return error;
}

static void start_emulator(Launcher *launcher)
{
    launcher->emulator = fork();
    if (launcher->emulator == 0) {
        close(launcher->keys);
        (void)!nice(EMULATOR_NICENESS);
        mask_signals(SIG_UNBLOCK);
        emulator_run(&launcher->terminal);
        _exit(EXIT_SUCCESS);
    }
    launcher->terminal.is_successor = true;
}

static void reap(Launcher *launcher)
{
    while (read(launcher->children, &(struct signalfd_siginfo){0},
                sizeof(struct signalfd_siginfo)) > 0)
        continue;
    int status;
    for (pid_t child; (child = waitpid(-1, &status, WNOHANG)) > 0;) {
        if (child == launcher->program) {
            kill(-child, SIGKILL);
            launcher->program = 0;
            launcher->status = status;
        } else if (child == launcher->emulator && status == 0) {
            launcher->emulator = 0;
        } else if (child == launcher->emulator) {
            start_emulator(launcher);
            if (launcher->program)
                kill(-launcher->program, SIGWINCH); // most then draw their screen afresh
        }
    }
}

// False once the cabinet has no more to say.
static bool obey(const Launcher *launcher)
{
    LaunchCommand command;
    ssize_t count;
    while ((count = recv(launcher->link, &command, sizeof command, MSG_DONTWAIT)) > 0) {
        if (command <= STROKE_F12)
            (void)!write(launcher->keys, &command, sizeof command);
        else
            kill(-launcher->program, command == LAUNCH_FREEZE ? SIGSTOP : SIGCONT);
    }
    return count < 0 && errno == EAGAIN;
}

static void wait_a_moment(Launcher *launcher, bool listening)
{
    struct pollfd fds[] = {{launcher->children, POLLIN, 0}, {launcher->link, POLLIN, 0}};
    poll(fds, listening ? 2 : 1, LONGEST_WAIT_MS);
    systemd_notify_alive();
    reap(launcher);
}

static void wait_for(Launcher *launcher, const pid_t *child, Nanoseconds patience)
{
    for (Nanoseconds deadline = clock_now() + patience; *child > 0 && clock_now() < deadline;)
        wait_a_moment(launcher, false);
}

static Outcome supervise(Launcher *launcher)
{
    while (launcher->program && obey(launcher))
        wait_a_moment(launcher, true);
    if (!launcher->program)
        return WIFEXITED(launcher->status)
                   ? (Outcome){OUTCOME_EXITED, WEXITSTATUS(launcher->status)}
                   : (Outcome){OUTCOME_SIGNALLED, WTERMSIG(launcher->status)};
    kill(-launcher->program, SIGTERM);
    kill(-launcher->program, SIGCONT);
    wait_for(launcher, &launcher->program, TIME_TO_STOP);
    return (Outcome){launcher->program ? OUTCOME_KILLED : OUTCOME_STOPPED, 0};
}

// As a subreaper, it inherits the children of each that it kills.
static void kill_descendants(void)
{
    do {
        Names processes = folder_list("/proc");
        for (int i = 0, pid; i < processes.count; i++)
            if (text_to_int(processes.items[i], 1, INT_MAX, &pid) &&
                waitpid(pid, NULL, WNOHANG) == 0) {
                kill(-pid, SIGKILL);
                kill(pid, SIGKILL);
            }
        names_free(&processes);
    } while (wait(NULL) > 0);
}

static Outcome run(Launcher *launcher, LaunchOrder *order)
{
    int keys[2], error = start_program(launcher, order);
    Backlog *backlog =
        mmap(NULL, sizeof *backlog, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (error || backlog == MAP_FAILED || pipe2(keys, O_NONBLOCK) != 0)
        return (Outcome){OUTCOME_NOT_STARTED, error ? error : errno};
    launcher->keys = keys[1];
    launcher->terminal = (EmulatorSetup){
        launcher->terminal.pty, keys[0], launcher->link, order->cols, order->rows, backlog, false};
    start_emulator(launcher);
    Outcome outcome = supervise(launcher);
    close(launcher->keys);
    launcher->keys = -1;
    wait_for(launcher, &launcher->emulator, TIME_FOR_LAST_GRID);
    return outcome;
}

bool launcher_serve(int link)
{
    static LaunchOrder order;
    if (recv(link, &order, sizeof order, 0) != sizeof order) {
        log_message("the launcher was given no order: it is for the cabinet's own use");
        return false;
    }
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    mask_signals(SIG_BLOCK);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    sigset_t ended;
    sigemptyset(&ended);
    sigaddset(&ended, SIGCHLD);
    Launcher launcher = {link, .children = signalfd(-1, &ended, SFD_NONBLOCK | SFD_CLOEXEC)};

    Outcome outcome = run(&launcher, &order);
    kill_descendants();
    send(link, &outcome, sizeof outcome, MSG_NOSIGNAL);
    return true;
}
