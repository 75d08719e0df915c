// What the cabinet and a launcher say to each other, a packet at a time.
//
// The cabinet sends a LaunchOrder, then any number of LaunchCommands, and shuts its side to end the
// program. The launcher sends a TextGrid whenever that changes, then an Outcome. The link closes
// once nothing that the program started is left.
#pragma once

#include <limits.h>

#include "canvas/text_grid.h"
#include "engine/keystroke.h"
#include "platform/audio/cards.h"

typedef struct {
    int cols, rows;
    char sound_card[SOUND_CARD_ID_SIZE]; // its ALSA id, or empty
    char folder[PATH_MAX];               // to start in; empty for the home folder
    int word_count;
    char words[4 * PATH_MAX]; // each ends with a zero
} LaunchOrder;

typedef uint32_t LaunchCommand; // a Keystroke, or one of these
enum { LAUNCH_FREEZE = 0x200000, LAUNCH_THAW };

typedef enum {
    OUTCOME_LOST,        // the launcher said nothing
    OUTCOME_NOT_STARTED, // with an errno
    OUTCOME_EXITED,      // with its status
    OUTCOME_SIGNALLED,
    OUTCOME_STOPPED, // when it was asked to
    OUTCOME_KILLED,  // because it would not
} OutcomeKind;

typedef struct {
    OutcomeKind kind;
    int number;
} Outcome;
