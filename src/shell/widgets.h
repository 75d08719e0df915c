// The pieces that the shell's screens are drawn from.
#pragma once

#include "canvas/shapes.h"
#include "shell/screen.h"
#include "ui/label.h"

#define NIGHT RGB(0x0a0a20)
#define PANEL RGB(0x14143a)
#define FAINT RGB(0x484880)
#define SOFT RGB(0x9c9cd0)
#define BRIGHT RGB(0xf0f0ff)
#define GOLD RGB(0xffd040)
#define ALARM RGB(0xff6058)

enum {
    MIDDLE = STAGE_COLS / 2,
    LAST_ROW = STAGE_ROWS - 1,
    CARD_COLS = CARD_CONTROL_COLS + CARD_ACTION_COLS + 1
};

// Swings slowly between two colours: prompts pulse, and never flash.
Colour pulse(const Shell *shell, Colour low, Colour high);
BannerStyle banner_style(int scale, Colour colour);
const char *start_prompt(const Shell *shell, int players); // "PRESS START" or "INSERT COIN"

void draw_starfield(const Shell *shell, Colour glow, Frame *frame);
// The cabinet's title in big letters if they can spell it, or else ours. True for the first.
bool draw_logo(const Shell *shell, int y, Frame *frame);
void draw_title_text(const Shell *shell, int row, Colour colour, Frame *frame);
void draw_box(Frame *frame, Rect area, Colour colour, const char *heading);
// Centred on `col`, on a strip of `paper`.
void draw_tag(Frame *frame, int col, int row, Colour ink, Colour paper, const char *text);
// Choices side by side.
void draw_choices(Frame *frame, int row, const char *const *titles, int count, int chosen,
                  Colour colour);
// One of two lines, by what the player is using.
void draw_hint(const Shell *shell, const char *for_panel, const char *for_keyboard, Frame *frame);
void draw_credits(const Shell *shell, Frame *frame);

void draw_score_table(Frame *frame, int col, int row, int cols, const ScoreTable *table);
int card_length(const GameMode *mode);
void draw_control_card(Frame *frame, int col, int row, int spacing, const GameMode *mode,
                       Colour colour);
