// The larger pieces that several screens and the bezel are drawn from.
#pragma once

#include "shell/view.h"

enum { CARD_COLS = CARD_CONTROL_COLS + CARD_ACTION_COLS + 1 };

void draw_starfield(const ShellView *view, Colour glow, Frame *frame);
// The owner's logo; or the cabinet's title in big letters if they fit, or else ours. False for
// ours.
bool draw_logo(const ShellView *view, LogoPlace place, int y, Frame *frame);
void draw_heading(const ShellView *view, Slot slot, Colour colour, const char *text, Frame *frame);

void draw_score_table(Frame *frame, Slot first_row, int rows, const ScoreTable *table);
// A clock, and under it what a credit buys: ten rows in all.
void draw_time_bought(const ShellView *view, Slot slot, const Program *program, Frame *frame);
int card_length(const GameMode *mode);
void draw_card_line(Frame *frame, int col, int row, CardLine line, Colour control, Colour action);
void draw_control_card(Frame *frame, int col, int row, int spacing, const GameMode *mode,
                       Colour colour);
