// Starts, feeds and stops an outside program as the shell orders, and tells it how that goes.
#pragma once

#include "app/devices.h"
#include "platform/input/virtual.h"
#include "platform/process/launch.h"

typedef enum {
    RUNNER_IDLE,
    RUNNER_PREPARING,
    RUNNER_RUNNING,
    RUNNER_FINISHED,  // until the shell has heard
    RUNNER_ABANDONED, // the shell has moved on, and the program has yet to end
} RunnerStage;

// Zeroed but for the first two, it is idle.
typedef struct {
    Cabinet *cabinet;
    Devices *devices; // NULL if there are none
    RunnerStage stage;
    int ticks; // of preparing
    Launch *launch;
    VirtualControls *controls; // for a screen program
    bool frozen;
} Runner;

void runner_follow(Runner *runner, const ProgramOrders *orders); // after every tick
void runner_close(Runner *runner);                               // waits for the program to end
