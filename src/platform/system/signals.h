// Turns signals into requests that the event loop reads, and tidies up after a crash.
#pragma once

#include <signal.h>
#include <stdbool.h>

enum { SIGNAL_QUIT = 1, SIGNAL_SUSPEND = 2, SIGNAL_REDRAW = 4, SIGNAL_RELOAD = 8 };

// `restore` runs on every way out but SIGKILL, so it must be safe in a signal handler.
void signals_catch(void (*restore)(void));
unsigned signals_take(void); // what has been asked since the last call
void signals_suspend(void);  // returns when the process is continued

// Another job has the terminal, as after "bg".
bool signals_in_background(void);
bool signals_wait_for_foreground(void); // stopped meanwhile; false if it is asked to quit instead
