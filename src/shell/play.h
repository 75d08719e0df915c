// The life of a game that people play: paying for it, starting it and keeping its scores.
#pragma once

#include "shell/screen.h"

GameSetup play_usual_setup(const Shell *shell, int game, int mode);
const ScoreTable *play_table(const Shell *shell, int game, const GameSetup *setup);

int play_price(const Shell *shell); // in coins a credit; 0 if play is free
bool play_can_pay(const Shell *shell, int players);
// Takes credits, or calls for a coin and returns false.
bool play_pay(Shell *shell, int game, int players);

// Both start the menu's game with the shell's `choice`, for the player who asked.
void play_begin(Shell *shell, int player, uint32_t seed);
bool play_buy(Shell *shell, int player);
bool play_join(Shell *shell, int player); // also continues

// Puts the scores of seats that have finished into the table, unsigned.
void play_record_finished(Shell *shell);
void play_record_all(Shell *shell);
bool play_has_unsigned_score(const Shell *shell);
void play_book_time(Shell *shell);
// Keeps whatever is still owed to the tables and books. It is safe to call at any time.
void play_finish(Shell *shell);

// Lets effects play out after the end.
void play_linger(Shell *shell);
const char *play_verdict(const Shell *shell);
void play_draw_match(const Shell *shell, const Match *match, const char *join_prompt, Frame *frame);
void play_draw(const Shell *shell, Frame *frame);
