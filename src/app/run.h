// The ways to run a cabinet. Each returns the exit status.
#pragma once

#include "app/cabinet.h"

int run_headless(Cabinet *cabinet);
int run_live(Cabinet *cabinet);
int run_watch_input(Cabinet *cabinet);
int run_doctor(Cabinet *cabinet);

// With nothing to show the menu on: a short demo's last frame, and a hint.
int run_without_screen(Cabinet *cabinet, const char *cause);
