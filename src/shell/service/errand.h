// The screens of an errand: the wait, the outcome, and what may be chosen from it.
#pragma once

#include "shell/screen.h"

// What the first errand finds may be put to the operator, for a second to act on.
typedef struct {
    Errand first, second;
    const char *question, *detail;
} ErrandPlan;

Screen *errand_screen(const char *title, ErrandPlan plan, const char *argument);
Screen *outcome_screen(void); // of the last errand
