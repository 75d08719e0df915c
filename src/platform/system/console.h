// The virtual console under the picture: its text must not show, and no key may reach it.
#pragma once

#include <stdbool.h>

// False where standard input is not a virtual console, as over SSH.
bool console_take(void);
bool console_is_muted(void); // ours is in front, and hears no key
void console_restore(void);  // only if it was taken; safe in a signal handler
// Text mode and a working keyboard, whatever a killed process left.
void console_reset(void);
