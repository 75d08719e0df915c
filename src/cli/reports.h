// What the command line prints or saves.
#pragma once

#include "app/cabinet.h"
#include "cli/arguments.h"

void report_games(const Cabinet *cabinet);
void report_scores(const Cabinet *cabinet);
int report_config(const Cabinet *cabinet); // returns the exit status

bool report_last_frame(Cabinet *cabinet, LastFrame wanted);
void report_summary(const Cabinet *cabinet, LastFrame wanted, FILE *stream);

bool report_flush(void); // false, with a message, if standard output cannot be written
