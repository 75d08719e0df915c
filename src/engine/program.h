// An outside program, as its [program ID] section describes it.
#pragma once

#include "canvas/mosaic.h"
#include "engine/game.h"
#include "engine/keystroke.h"

#define PROGRAM_PREFIX "program:"
#define FILE_MARK "{file}"

enum { MAX_COMMAND_WORDS = 64, MAX_PROGRAM_CARD_LINES = MAX_CARD_LINES - 2 };

typedef enum { PROGRAM_TERMINAL, PROGRAM_SCREEN } ProgramKind;

// Text that was not given is NULL.
struct Program {
    const char *id, *title, *blurb;
    const char *file; // the file and line of its heading
    int line;
    const char *folder; // of the INI file that it belongs to; NULL if we ship it
    ProgramKind kind;
    const char *command;                      // as it was typed, to be shown
    const char *words[MAX_COMMAND_WORDS + 2]; // ends with NULL
    const char *files, *needs;                // patterns, with commas between
    const char *picture_path;
    const char *warning; // typed at it before a line about the time that is left
    int minutes, cols, rows;
    Keystroke keys[PLAYERS][CONTROL_COUNT];
    Buttons keys_given[PLAYERS];
    Buttons repeats;
    int repeat_rate; // a second
    CardLine card[MAX_CARD_LINES + 1];
    Mosaic picture;
};

static inline bool program_takes_keys(const Program *program)
{
    return program->kind == PROGRAM_TERMINAL || program->keys_given[0] || program->keys_given[1];
}

// Player 2 has player 1's keys, unless any is given for them.
static inline Keystroke program_key(const Program *program, int player, Control control)
{
    return program->keys[program->keys_given[player] ? player : 0][control];
}
