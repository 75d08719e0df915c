// What the shell's screens share. Each keeps its own state in its own part of the Shell.
#pragma once

#include "base/random.h"
#include "engine/match.h"
#include "shell/service/service.h"
#include "shell/shell.h"
#include "ui/banner.h"

enum { CHOOSE_BUTTONS = BUTTON_A | BUTTON_START, CANCEL_BUTTONS = BUTTON_B | BUTTON_BACK };

enum { DEAF_TICKS = TICKS_PER_SECOND }; // for presses that were meant for what came before

typedef struct {
    const char *name;
    void (*tick)(Shell *shell);
    void (*draw)(const Shell *shell, Frame *frame);
    int patience;     // left alone for this many attract delays, it times out; 0 for never
    bool shows_match; // the game that people are playing
    bool has_music;
    void (*raw_press)(Shell *shell, const RawPress *press); // optional
    void (*leave)(Shell *shell);                            // optional: on a timeout or exit
} Screen;

typedef struct {
    int game, modes[MAX_GAMES];
    int slide; // where the list has glided to
} Menu;

typedef struct {
    char letters[INITIALS + 1];
    int cursor; // INITIALS when done
    uint32_t points;
    const char *mode; // its title
    int rank;         // 0 for a player with nothing to sign
} Signature;

struct Shell {
    Host *host;
    const BannerFont *banner;
    Random seeds, demo_seeds;
    uint32_t seed;

    const Screen *screen;
    int ticks;      // on this screen
    int idle;       // since the last press or release
    unsigned clock; // for animation alone
    int cursor;     // for whichever list the screen shows; 0 on opening
    Pad pads[PLAYERS];
    Buttons repeats[PLAYERS]; // directions pressed, or held long enough to repeat
    int stick_ticks[PLAYERS];
    Sounds sounds;
    int refusal; // ticks left of the call for a coin

    bool launched, demo_launched; // from the command line
    Match play, demo;
    GameSetup choice;           // what the card offers, and what "play again" repeats
    Buttons held_over[PLAYERS]; // pressed in a menu, so hidden from the game until let go
    bool recorded[PLAYERS];     // this seat's score has gone to the table
    int unbooked_ticks;

    Menu menu;
    int attract_step;
    Signature signatures[PLAYERS];
    bool just_signed;
    char last_initials[PLAYERS][INITIALS + 1];
    Service service;
};

void shell_show(Shell *shell, const Screen *screen);
void shell_request(const Shell *shell, HostRequest request);
void shell_sound(Shell *shell, ShellSound sound);
int shell_setting(const Shell *shell, SettingId id);

// Of either player.
Buttons shell_pressed(const Shell *shell);
Buttons shell_repeats(const Shell *shell);
// Moves `value` round 0 to count - 1, with a sound. False if it stayed.
bool shell_step(Shell *shell, int *value, int step, int count);

void menu_open(Shell *shell);
void card_open(Shell *shell, int game, int mode);
void card_start_or_leave(Shell *shell);
void game_open(Shell *shell);
void pause_open(Shell *shell);
void ending_open(Shell *shell);
bool continue_offer(Shell *shell);  // false if nobody may continue
void ending_conclude(Shell *shell); // initials if there is a score to sign, or else the result
void initials_open(Shell *shell);
void result_open(Shell *shell, bool just_signed);
void attract_open(Shell *shell);

extern const Screen game_screen, menu_screen, card_screen, start_screen, attract_screen,
    sleep_screen;
