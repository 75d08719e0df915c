// The cabinet around the games: menu, attract mode, credits, pause, scores and service menu.
// Like a game it is pure: events and ticks go in, and requests and frames come out.
#pragma once

#include "shell/output.h"
#include "shell/view.h"

typedef struct Shell Shell;

// Where things stand after a tick.
typedef struct {
    const char *screen;
    const Game *game; // the one being played, or the last; NULL before the first
    int mode;
    GameStatus status; // with player 1 first, when two play
    bool in_game;      // that game is on the screen
    bool ended;        // it ran to its end
    bool playing;      // it is running
    bool is_demo;
    bool awaits_custom; // in a menu of games, the attract mode or sleep
    bool asleep;
    int keyboard_player; // whom a keyboard's two key sets both serve; -1 while two people play
} ShellSummary;

// `data` and `banner` must outlive it.
Shell *shell_new(CabinetData *data, BannerFont *banner, uint32_t seed);
// Straight into play: no title, payment, idle timeout or continue. A demo's scores are not kept.
void shell_launch(Shell *shell, Choice choice, bool is_demo);
void shell_launch_replay(Shell *shell, const Replay *replay);
void shell_show_outcome(Shell *shell); // over the service menu, in a shell that an errand renewed
ShellOutput shell_close(Shell *shell); // keeps the score of a game in progress

void shell_take(Shell *shell, const InputEvent *event);
ShellOutput shell_tick(Shell *shell);
// `clock` counts ticks, and only animates.
void shell_draw(const Shell *shell, const Dashboard *dashboard, unsigned clock, Frame *frame);

ShellSummary shell_summary(const Shell *shell);
Buttons shell_bot_buttons(Shell *shell, int player); // what the bot would hold in their place
// By how many quarters, clockwise, a player sees the board turned that their stick points on.
int shell_board_turns(const Shell *shell, int player, bool is_upright);
