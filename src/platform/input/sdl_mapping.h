// SDL's mapping lines, as in a gamecontrollerdb.txt: "GUID,Name,a:b0,leftx:a0,dpup:h0.1,...".
#pragma once

#include "platform/input/profile.h"

// Checks the file, and gives those of its lines that are for Linux, for the caller to free.
char *sdl_mappings_read(TextFile file, Problems *problems);
// Player 1's bindings, by the line that fits the device best. False if none does.
bool sdl_mappings_find(const char *lines, const Device *device, Bindings *bindings);
