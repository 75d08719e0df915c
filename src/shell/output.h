// What the shell asks of the machine after a tick.
#pragma once

#include "records/data.h"
#include "ui/list.h"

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

typedef enum { TUNE_NONE, TUNE_MENU, TUNE_GAME } TuneChoice;

typedef struct {
    Cues shell_cues, game_cues;
    const Game *game; // whose cues and tune they are
    TuneChoice tune;
} Sounds;

typedef enum {
    REQUEST_NONE,
    REQUEST_QUIT,
    REQUEST_REBOOT,
    REQUEST_POWER_OFF,
    REQUEST_TRY_MODE, // as the INI spells it, and without saving it; empty to end the trial
} RequestKind;

typedef struct {
    RequestKind kind;
    char argument[256];
} Request;

// Zeroed, it asks for nothing.
typedef struct {
    Sounds sounds;
    bool changed[STATE_PARTS]; // to be saved, and for the settings, applied
    Request request;
} ShellOutput;

void output_request(ShellOutput *output, RequestKind kind, const char *argument);
void output_sound(ShellOutput *output, ShellSound sound);
// Both move a cursor by `way`, with a sound. False if it stayed.
bool output_step(ShellOutput *output, int *cursor, int way, int count);
bool output_steer(ShellOutput *output, List *list, int way);
