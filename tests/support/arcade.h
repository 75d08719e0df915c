// A whole cabinet with no devices, worked by scripts of presses. Its USB stick is the folder
// "stick".
#pragma once

#include "app/cabinet.h"

#define NO_HOUSE "[cabinet]\nhouse_scores = off\n" // so that any score is signed

// Starts in a fresh scratch folder, with this INI and "state" as its state folder.
Cabinet *arcade_open(const char *ini);
// With the groups First and Second, each of 250 copies of Dino, ten to a letter.
Cabinet *arcade_open_crowded(void);
// Closes it and opens it again over the same state, with a new INI unless that is NULL.
Cabinet *arcade_restart(Cabinet *cabinet, const char *ini);

// Hears of every tick, as the loop would, unless it is NULL.
extern void (*arcade_follower)(Cabinet *cabinet, const ShellOutput *output);

void arcade_launch_demo(Cabinet *cabinet, int place, int mode); // of a game in the catalogue

// Words such as "a", "2start" (player 2), "+b", "-b", "down*3", and "90" to wait 90 ticks.
// Returns the last request that was asked for.
RequestKind arcade_play(Cabinet *cabinet, const char *script);
void arcade_let_bot_play(Cabinet *cabinet, int ticks); // for player 1
// Steps down to each item of a path such as "Resets/Undo", and presses A on it.
void arcade_choose(Cabinet *cabinet, const char *path);
void arcade_wait_for(Cabinet *cabinet, const char *screen);

const char *arcade_screen(const Cabinet *cabinet);
const char *arcade_mode(const Cabinet *cabinet); // its id
const char *arcade_text(Cabinet *cabinet);       // the frame
