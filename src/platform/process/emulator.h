// The terminal that an outside program writes to. libvterm hangs or crashes on some output, so
// this runs in a process that does nothing else, and that can be started again.
#pragma once

#include <stdbool.h>

#include "platform/process/protocol.h"

enum { EMULATOR_CHUNK = 4096 };

// Output that has been read and not yet shown. It is shared, so that a successor can go on from
// the character after the fatal one.
typedef struct {
    int start, end;
    char bytes[EMULATOR_CHUNK];
} Backlog;

typedef struct {
    int pty;
    int keys; // a pipe of Keystrokes. When it closes, the last grid is sent.
    int link; // for the grids
    int cols, rows;
    Backlog *backlog;
    bool is_successor;
} EmulatorSetup;

void emulator_run(const EmulatorSetup *setup);
