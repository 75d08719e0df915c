#include "platform/system/signals.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/maths.h"

static atomic_uint requests;
static void (*restore_devices)(void);

static unsigned request_of(int number)
{
    bool redraw = number == SIGWINCH || number == SIGCONT;
    return redraw              ? SIGNAL_REDRAW
           : number == SIGTSTP ? SIGNAL_SUSPEND
           : number == SIGUSR1 ? SIGNAL_RELOAD
                               : SIGNAL_QUIT;
}

static void note(int number)
{
    requests |= request_of(number);
}

static void crash(int number)
{
    restore_devices();
    raise(number);
}

void signals_catch(void (*restore)(void))
{
    static const int gentle[] = {SIGINT,  SIGTERM, SIGHUP,   SIGQUIT,
                                 SIGTSTP, SIGCONT, SIGWINCH, SIGUSR1};
    static const int fatal[] = {SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,  SIGABRT,
                                SIGSYS,  SIGTRAP, SIGUSR2, SIGALRM, SIGXCPU};
    static char crash_stack[65536]; // the usual one may be what overflowed

    restore_devices = restore;
    atexit(restore);
    sigaltstack(&(stack_t){.ss_sp = crash_stack, .ss_size = sizeof crash_stack}, NULL);
    // A call that is waiting, as for a pipe, must end when the program is asked to.
    for (int i = 0; i < COUNT(gentle); i++)
        sigaction(
            gentle[i],
            &(struct sigaction){.sa_handler = note,
                                .sa_flags = request_of(gentle[i]) == SIGNAL_QUIT ? 0 : SA_RESTART},
            NULL);
    for (int i = 0; i < COUNT(fatal); i++)
        sigaction(
            fatal[i],
            &(struct sigaction){.sa_handler = crash, .sa_flags = (int)(SA_RESETHAND | SA_ONSTACK)},
            NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

unsigned signals_take(void)
{
    return atomic_exchange(&requests, 0);
}

void signals_suspend(void)
{
    raise(SIGSTOP);
}

bool signals_in_background(void)
{
    pid_t owner = tcgetpgrp(STDIN_FILENO);
    return owner > 0 && owner != getpgrp();
}

bool signals_wait_for_foreground(void)
{
    while (signals_in_background() && !(requests & SIGNAL_QUIT))
        signals_suspend();
    return !signals_in_background();
}
