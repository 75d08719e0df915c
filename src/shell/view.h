// What every screen may draw from, and the last row, which they all share with the credits.
#pragma once

#include "engine/match.h"
#include "records/data.h"
#include "shell/dashboard.h"
#include "shell/input.h"
#include "ui/boxes.h"

typedef struct {
    const CabinetData *data;
    const ShellInput *input;
    const Dashboard *dashboard;
    BannerFont *banner;
    unsigned clock;
    const Match *played; // by people, whether or not it is showing
    bool offers_wizard;
    int affordable;        // how many players could pay now
    const char *coin_call; // INSERT COIN, with the price
    const char *credit;    // the label; it may be empty
    bool upside_down;      // it faces player 2, across a table
    bool refused;          // someone has just tried to play without paying
} ShellView;

Colour view_pulse(const ShellView *view); // of a prompt
const char *view_with_price(const CabinetData *data, const char *call, char out[FORMAT_SIZE]);
const char *view_start_prompt(const ShellView *view);

GameView view_for_game(const ShellView *view, const Match *match, bool joinable,
                       const Frame *frame);

void view_enter_match(const ShellView *view, const Match *match,
                      Frame *frame);                        // its stage, and its way up
void view_leave_match(const ShellView *view, Frame *frame); // for the shell's own
// Rows of the stage, in a new layer. A wide game is larger than the tall stage over it, so there
// they reach the screen's edges.
void view_fill_band(Frame *frame, int row, int rows, Colour colour);
// These two leave it again.
void view_draw_match(const ShellView *view, const Match *match, bool joinable, Frame *frame);
// The same, but a terminal program shows its screen in place of its poster.
void view_draw_played(const ShellView *view, const Match *match, Frame *frame);
void view_draw_credit(const ShellView *view, Frame *frame);
int view_footer_row(const Frame *frame); // its first
// The credits, and one of two hints, by what the player is using. The second may be NULL.
void view_draw_footer(const ShellView *view, const char *for_panel, const char *for_keyboard,
                      Frame *frame);
