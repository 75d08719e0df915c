// Watches words being drawn, and complains of any that overlap, leave their box or stay in English.
#pragma once

#include "app/cabinet.h"

void proofreader_begin(void);
// Draws the cabinet's screen in every language, two made-up ones, and every layout.
void proofread(Cabinet *cabinet);
int proofreader_faults(void);
int proofreader_percent_seen(void); // of all messages; with UNSEEN=1 it names the rest
