// The cabinet's side of one run of an outside program. Nothing here waits, but launch_close.
#pragma once

#include "engine/program.h"
#include "platform/process/protocol.h"

typedef struct Launch Launch;

typedef struct {
    const Program *program;
    const char *file; // or NULL
    const char *sound_card;
    bool confined;  // by systemd's launcher, as another user; otherwise by a child of ours
    TextGrid *grid; // kept up to date, with nothing in it that is unsafe to show
} LaunchSetup;

Launch *launch_start(const LaunchSetup *setup); // NULL with errno set
void launch_send(Launch *launch, LaunchCommand command);
void launch_stop(Launch *launch);
bool launch_follow(Launch *launch); // false once it is over, and all that it held is free
Outcome launch_close(Launch *launch);
