// The front of the house: the menu, the control card and the attract mode, and what they share.
#pragma once

#include "catalogue/lineup.h"
#include "shell/play/session.h"
#include "shell/screen.h"

// The game behind them all: the bot's, or a table's best.
typedef struct {
    Random seeds;
    Match match;
    TapePlayer best;
    GameSetup usual; // what people would play, whose scores are shown beside it
} Demo;

typedef struct {
    const CabinetData *data;
    Session *session;
    Demo demo;
    Listing lineup;
    char games[SETTING_TEXT_SIZE]; // the settings that it was made from
    bool is_table;
    const Entry *chosen; // in the main menu
    uint8_t *modes;      // the last that was chosen, from 1, by place in the catalogue
} Front;

void front_open(Front *front, const CabinetData *data, Session *session, Random seeds);
void front_close(Front *front);
void front_follow_settings(Front *front);
void front_choose(Front *front, Choice choice);

void front_start_demo(Front *front, Choice choice);
bool front_start_replay(Front *front, Choice choice); // false if it has none worth showing
ScoreTable front_demo_table(const Front *front);

Screen *menu_screen(Front *front);
Screen *card_screen(Front *front, Choice choice);
Screen *attract_screen(Front *front);
Screen *sleep_screen(void);
