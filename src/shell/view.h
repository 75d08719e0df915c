// What every screen may draw from, and the last row, which they all share with the credits.
#pragma once

#include "engine/match.h"
#include "records/data.h"
#include "shell/input.h"
#include "ui/boxes.h"

enum { WARNING_SIZE = 256 };

// What the machine has to say, or empty. It is only shown, and steers nothing.
typedef struct {
    char device[WARNING_SIZE], storage[WARNING_SIZE];
    char timing[STAGE_COLS + 1];
} Warnings;

typedef struct {
    const CabinetData *data;
    const ShellInput *input;
    const Warnings *warnings;
    BannerFont *banner;
    unsigned clock;
    bool offers_wizard;
    int affordable;     // how many players could pay now
    const char *credit; // the label; it may be empty
    bool refused;       // someone has just tried to play without paying
} ShellView;

Colour view_pulse(const ShellView *view); // of a prompt
const char *view_start_prompt(const ShellView *view);

void view_draw_match(const ShellView *view, const Match *match, bool joinable, Frame *frame);
void view_draw_credit(const ShellView *view, Frame *frame);
// The credits, and one of two hints, by what the player is using. The second may be NULL.
void view_draw_footer(const ShellView *view, const char *for_panel, const char *for_keyboard,
                      Frame *frame);
