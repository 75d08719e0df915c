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

extern const char *const shell_cue_names[], *const shell_tune_names[];

typedef enum { TUNE_NONE, TUNE_MENU, TUNE_GAME } TuneChoice;

typedef struct {
    Cues shell_cues, game_cues;
    const Game *game; // whose cues and tune they are
    TuneChoice tune;
    Music music; // of the game
} Sounds;

typedef enum {
    REQUEST_NONE,
    REQUEST_QUIT,
    REQUEST_REBOOT,
    REQUEST_POWER_OFF,
    REQUEST_TRY_MODE, // as the INI spells it, and without saving it; empty to end the trial
    REQUEST_ERRAND,
    REQUEST_ZERO_METER, // these two begin and end the speed test
    REQUEST_READ_METER,
} RequestKind;

// What takes a while, and ends with an outcome.
typedef enum {
    ERRAND_NONE,
    ERRAND_RELOAD,
    ERRAND_BACK_UP,
    ERRAND_FIND_BACKUPS,
    ERRAND_RESTORE, // the one that is named
    ERRAND_EXPORT,
    ERRAND_CHECK_IMPORT,
    ERRAND_IMPORT, // what was checked
    ERRAND_REPORT,
    ERRAND_UNDO,
    ERRAND_FORGET_IMPORTS,
    ERRAND_FIND_UPDATES,
    ERRAND_UPDATE, // to the one that is named
    ERRAND_REPAIR,
    ERRAND_FIND_GAMES, // on the stick. Nobody asks for it, and it says nothing.
    ERRAND_COUNT,
} Errand;

enum { REQUEST_ARGUMENT_SIZE = 256 };

typedef struct {
    RequestKind kind;
    Errand errand;
    char argument[REQUEST_ARGUMENT_SIZE];
} Request;

// What an outside program should be doing. It is said anew in every tick.
typedef struct {
    const Game *game; // NULL if none should run
    bool frozen, leaving;
    int warning; // seconds that it has left, when they should be said
    bool warns_of_idling;
    Buttons held[PLAYERS], struck[PLAYERS]; // the second with auto-repeat
} ProgramOrders;

// Zeroed, it asks for nothing.
typedef struct {
    Sounds sounds;
    bool changed[STATE_PARTS]; // to be saved, and for the settings, applied
    Request request;
    ProgramOrders program;
} ShellOutput;

void output_request(ShellOutput *output, RequestKind kind, const char *argument);
void output_sound(ShellOutput *output, ShellSound sound);
// Both move a cursor by `way`, with a sound. False if it stayed.
bool output_step(ShellOutput *output, int *cursor, int way, int count);
bool output_steer(ShellOutput *output, List *list, int way);
