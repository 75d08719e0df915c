// The cabinet around the games: menu, attract mode, credits, pause, scores and service menu.
// Like a game, it sees only presses and ticks.
#pragma once

#include "engine/raw_press.h"
#include "shell/host.h"

typedef struct Shell Shell;

typedef enum {
    SOUND_MOVE,
    SOUND_SELECT,
    SOUND_BACK,
    SOUND_REFUSE,
    SOUND_COIN,
    SOUND_START,
    SOUND_PAUSE,
    SOUND_LETTER,
    SOUND_RECORD,
    SOUND_COUNTDOWN,
    SOUND_GAME_OVER,
    SOUND_TEST_TONE,
} ShellSound;

extern const char *const shell_cue_names[];

// What should sound after a tick.
typedef struct {
    Cues shell_cues, game_cues;
    int game; // whose cues they are
    int tune; // a game, MENU_TUNE or NO_TUNE
} Sounds;

enum { NO_TUNE = -2, MENU_TUNE = -1 };

typedef struct {
    const char *screen;
    const Game *game; // the one being played, or the last; NULL before the first
    const char *mode;
    bool in_game;      // that game is on the screen
    bool ended;        // it ran to its end
    GameStatus status; // with player 1 first, when two play
} ShellSummary;

Shell *shell_new(Host *host, Loader *loader, uint32_t seed); // it lives in the loader's arena
// Straight into play: no title, payment, idle timeout or continue. A demo's scores are not kept.
void shell_launch(Shell *shell, int game, int mode, bool demo);
// Keeps the score of a game in progress.
void shell_close(Shell *shell);

void shell_press(Shell *shell, Press press);
void shell_raw_press(Shell *shell, const RawPress *press);
Sounds shell_tick(Shell *shell);
void shell_draw(const Shell *shell, Frame *frame);

ShellSummary shell_summary(const Shell *shell);
bool shell_is_asleep(const Shell *shell);
bool shell_is_playing(const Shell *shell, int player); // so that their `start` would pause
// Whom a keyboard's two key sets both serve; -1 while two people play.
int shell_keyboard_player(const Shell *shell);
bool shell_bot_is_playing(const Shell *shell); // a launched demo, whose presses the host makes
Buttons shell_bot_buttons(Shell *shell, int player);
