// What the command line prints or saves.
#pragma once

#include "app/cabinet.h"

void report_games(const Cabinet *cabinet);
void report_scores(const Cabinet *cabinet);
int report_config(const Cabinet *cabinet); // returns the exit status

// --screenshot and --dump-text, where asked for. `screen` gives the size unless --size does.
bool report_last_frame(Cabinet *cabinet, int screen_width, int screen_height);
void report_summary(const Cabinet *cabinet, FILE *stream);
