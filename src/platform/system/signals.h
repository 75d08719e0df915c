// Turns signals into requests that the event loop reads, and tidies up after a crash.
#pragma once

#include <signal.h>

enum { SIGNAL_QUIT = 1, SIGNAL_SUSPEND = 2, SIGNAL_REDRAW = 4 };

// `restore` runs on every way out but SIGKILL, so it must be safe in a signal handler.
void signals_catch(void (*restore)(void));
unsigned signals_take(void); // what has been asked since the last call
void signals_suspend(void);  // returns when the process is continued
