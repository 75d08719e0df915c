// The longer commands. Each returns the exit status.
#pragma once

#include "app/cabinet.h"
#include "cli/arguments.h"

int run_play(Cabinet *cabinet, LastFrame last_frame);
int run_watch_input(Cabinet *cabinet);
int run_backup(Cabinet *cabinet, const char *path);
int run_restore(Cabinet *cabinet, const char *path);
