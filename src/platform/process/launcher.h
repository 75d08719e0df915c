// Runs one outside program for the cabinet, and outlives all that it starts.
#pragma once

#include <stdbool.h>

// For a process of its own. `link` is a socket that speaks protocol.h: false if it is not.
bool launcher_serve(int link);
