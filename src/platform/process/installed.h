// Whether this machine has a program.
#pragma once

#include <stdbool.h>

// PATH, with the folders in which Debian keeps games. It lasts until the next call.
const char *program_search_path(void);
bool program_is_installed(const char *name); // a command, or the pattern of a whole path
