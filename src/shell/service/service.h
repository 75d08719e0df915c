// The operator's side of the cabinet.
#pragma once

#include "shell/shell.h"

enum { TEST_PATIENCE = 4 }; // of the pages that test or report
enum { RAW_LOG_LENGTH = 6, WIZARD_STEPS = PLAYERS * CONTROL_COUNT };

typedef struct {
    RawPress answers[WIZARD_STEPS]; // a skipped one has no name
    int step;                       // WIZARD_STEPS asks whether to save
    RawPress held;                  // the answer being given, if it is down
    int waited;                     // ticks since the step began, or since `held` went down
    char message[STAGE_COLS];
} Wizard;

typedef struct {
    // The ways in.
    int hold_ticks;
    int raw_held, raw_ticks; // how many switches are down, and for how long just one has been
    int offer_ticks;
    bool wizard_was_forced;
    RawPress raw_log[RAW_LOG_LENGTH]; // the latest to go down, first

    const struct Page *page;
    int main_cursor, page_cursor;
    const struct Item *asking; // what waits for confirmation
    int sound;                 // in the sound test
    bool tune_playing;
    char code[SETTING_TEXT_SIZE];
    int code_length;
    Wizard wizard;
} Service;

// Looks for the ways in. True if it took this tick.
bool service_watch(Shell *shell);
void service_note_raw_press(Shell *shell, const RawPress *press);
void service_draw_hold(const Shell *shell, Frame *frame);
bool service_is_being_held_for(const Shell *shell);
bool service_offers_wizard(const Shell *shell);
bool service_is_locked(const Shell *shell);
bool service_tells_players_apart(const Shell *shell);

void service_open(Shell *shell);
void service_return(Shell *shell); // from a test, to the page that opened it
void service_leave_on_any_button(Shell *shell);
void service_draw_backdrop(const Shell *shell, const char *title, Frame *frame);

void confirm_open(Shell *shell, const struct Item *item);
void lock_ask(Shell *shell);
void lock_change(Shell *shell);
void wizard_open(Shell *shell);
void input_test_open(Shell *shell);
void screen_test_open(Shell *shell);
void sound_test_open(Shell *shell);
void bookkeeping_open(Shell *shell);
void problems_open(Shell *shell);
