// What the games' studies share.
#pragma once

#include "support/fallible.h"

enum { GAMES = 21, LONGEST = 30 * 60 * TICKS_PER_SECOND };

extern const Handicap newcomer;
extern int targets_missed;

int median(int values[GAMES]);
void expect(bool met, const char *target);
// Prints a line about the table's setup, and returns the median seconds.
int survey(Table *table, const Foibles *foibles, Handicap handicap, const char *title);
void survey_modes(const Foibles *foibles);
// `distance` plays one tick, and adds how far that went.
void compare_risks(const Foibles *foibles, const char *mode, int (*distance)(Table *, int),
                   int length);

void study_dino(void);
void study_snake(void);
void study_blocks(void);
void study_shooter(void);
void study_jumper(void);
